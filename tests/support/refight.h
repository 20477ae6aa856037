/* The Brickyard refought by a fixed script, in memory. docs/refight.md gives the method. */
#pragma once

#include <glib.h>

typedef enum {
    REFIGHT_BREAKS,  /* 1 when most of Coster's regiments have lost the fence, otherwise 0 */
    REFIGHT_CLEARED, /* the same for all of them */
    REFIGHT_UNION,   /* men lost */
    REFIGHT_CONFEDERATE,
    REFIGHT_TOTAL,
    REFIGHT_GUNS,
    REFIGHT_N_MEASURES,
} RefightMeasure;

typedef struct {
    double mean[REFIGHT_N_MEASURES];
    double deviation[REFIGHT_N_MEASURES];
} Refights;

/* Fights it with the seeds from 1 to `count`. `opening` is an order to give first, or NULL. An order that
 * cannot be carried out is fatal. */
Refights refight(const char *rules, guint count, const char *opening);
