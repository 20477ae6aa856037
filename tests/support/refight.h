/* A real action refought by a fixed script, in memory. docs/refight.md gives the method. */
#pragma once

#include "support/fights.h"

typedef enum {
    REFIGHT_BREAKS, /* 1 when most of the line has lost its ground, otherwise 0 */
    REFIGHT_UNION,  /* men lost */
    REFIGHT_CONFEDERATE,
    REFIGHT_UNION_GUNS,
    REFIGHT_CONFEDERATE_GUNS,
    REFIGHT_N_MEASURES,
} RefightMeasure;

typedef struct {
    double mean[REFIGHT_N_MEASURES];
    double deviation[REFIGHT_N_MEASURES];
} Refights;

/* Fights it with the seeds from 1 to `count`. `opening` is an order to give first, or NULL. An order that
 * cannot be carried out is fatal. */
Refights refight(const Fight *fight, const char *rules, guint count, const char *opening);
