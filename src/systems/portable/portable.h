/* The Portable Wargame, with disorder in place of strength points: its records, figures, sentences and
 * orders. docs/portable.md says how it is played. */
#pragma once

#include "engine/kit/leaders.h"
#include "engine/kit/manoeuvre.h"
#include "engine/kit/memory.h"
#include "engine/kit/quantities.h"
#include "engine/kit/sequence.h"
#include "engine/kit/troops.h"
#include "engine/phrases.h"
#include "engine/resolve/run.h"
#include "engine/system.h"

extern const AdjSystem portable_system;
extern const AdjHandbook portable_handbook;

enum {
    PORTABLE_FELL_BACK = ADJ_UNIT_N_FIELDS, /* after its rally roll */
    PORTABLE_MAY_RETREAT,                   /* the distance that its rally roll allows it */
    PORTABLE_OWES_RALLY,                    /* its side's rally phase passed without its roll */
};

enum { PORTABLE_EXHAUSTION = ADJ_FORMATION_N_FIELDS };
enum { PORTABLE_INITIATIVE = ADJ_GAME_N_FIELDS, PORTABLE_INITIATIVE_ROLLED };

/* The rows of the chart `states`, in order. */
typedef enum { PORTABLE_GOOD, PORTABLE_DISORDERED, PORTABLE_ROUTED } PortableMorale;

/* A unit has no strength to lose, so its `losses` are the hits that it takes. */
extern const AdjQuantity portable_hits, portable_drm;

#define ADJ_PHRASE(name, ...) extern const AdjPhrase portable_say_##name;
#include "systems/portable/phrases.def"
#undef ADJ_PHRASE

extern const AdjSecret portable_secrets[];

extern const AdjProcedure portable_fire_procedure, portable_charge_procedure, portable_rally_procedure,
    portable_morale_procedure, portable_retreat_procedure, portable_lose_procedure, portable_move_procedure,
    portable_form_procedure, portable_initiative_procedure;

void portable_list_due(const AdjContext *context, AdjDue *due);
void portable_view(const AdjContext *context, const AdjRecord *record, AdjView *view);
