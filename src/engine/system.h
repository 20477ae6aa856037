/* What a rule system supplies. Nothing outside systems/ knows which one it has. */
#pragma once

#include "engine/army/setup.h"
#include "engine/army/supply.h"
#include "engine/handbook.h"
#include "engine/kit/acting.h"
#include "engine/kit/due.h"
#include "engine/order/procedure.h"
#include "engine/secrets.h"

typedef struct AdjBlow AdjBlow;

/* What a weapon's fire is worth in one range band. */
typedef struct {
    const char *quantity; /* the named quantity that it starts */
    const AdjCell *cell;  /* NULL when it has no such value */
    char *text;           /* translated, "3 dice"; the caller frees it */
    const char *amount;   /* that a book's table of fire must read for it to count; or NULL */
} AdjBandEffect;

struct AdjSystem {
    const char *id; /* its charts are data/rules/ID.xml */
    /* What a unit's strength counts, as an untranslated heading: "Strength points". NULL for figures on
     * stands. */
    const char *strength_title;

    AdjKind game;
    AdjKind formation;
    AdjKind unit;
    /* The unit's field in which games of formats 1 and 2 keep the checks that it owes, or 0. */
    guint old_checks;
    /* The game's field for the acting element, where a rule rests on who that is; or 0. */
    guint acting_field;
    /* The unit's field for a brigade, other than its own, that it acts with; or 0. */
    guint serves_field;
    const AdjKind *const *other_kinds;     /* NULL-terminated, or NULL */
    const AdjProcedure *const *procedures; /* NULL-terminated; they come before the engine's own */
    const AdjPhrase *const *phrases;       /* NULL-terminated */
    const AdjSecret *secrets;

    /* Turns a roster's men and guns into this system's strengths, and adds whatever else a game needs.
     * It adds a translated sentence to the notices for anything that the umpire might not expect. */
    void (*muster)(AdjSetup *setup);
    /* The phase that follows one, or NULL at the turn's end. Without it they go in the order of their chart.
     */
    const AdjHeading *(*phase_after)(const AdjContext *context, const AdjHeading *phase);
    /* Called as `next` leaves a phase, once the game's draft shows the new one and the drafts have forgotten
     * what lasts a phase. The state still remembers it. NULL for a system with nothing more to do. */
    void (*begin_phase)(AdjRun *run);
    /* Called for a next day, to do the work of a night of that many minutes; or NULL. `copies` has the new
     * game's records at the old one's keys, with gaps, and may be added to. */
    void (*pass_night)(const AdjContext *old, GPtrArray *copies, int minutes);
    /* Called when `set` has corrected a record, to bring what follows from it into line. */
    void (*corrected)(AdjRun *run, const AdjRecord *before, AdjRecord *after);
    /* Called when `switch` has turned a rule on or off; or NULL. The charts are still the old ones. */
    void (*switched)(AdjRun *run, const char *switch_id, gboolean on);
    /* Writes what a book's table did to a unit on its books, outside any procedure, and says so. The unit is
     * as the run has left it so far, and is on the table. A check that the blow calls for is owed. */
    void (*suffer)(AdjRun *run, const AdjRecord *unit, const AdjBlow *blow);
    /* The element of a regiment, battery or leader. NULL where that is simply its brigade. */
    const AdjRecord *(*element_of)(const AdjState *state, const AdjRecord *unit);
    AdjPart (*part_in_phase)(const AdjContext *context, const AdjRecord *side);
    void (*list_due)(const AdjContext *context, AdjDue *due);
    void (*view)(const AdjContext *context, const AdjRecord *record, AdjView *view);
    /* Fills in the node of one side. NULL for a system that counts no ammunition. */
    void (*supply)(const AdjContext *context, const AdjRecord *side, AdjSupplyNode *node);

    const AdjHandbook *handbook;

    /* For Lookup. Either may be NULL. */
    AdjBandEffect (*band_effect)(const AdjCharts *charts, const AdjHeading *weapon, const AdjHeading *band);
    /* The formation of troops that use a row of the chart `movement`, where its name does not say; or NULL.
     */
    const char *(*rate_formation)(const AdjHeading *rate);
};

/* "Figures", or the system's own heading; translated. */
const char *adj_system_strength_title(const AdjSystem *system);

/* FALSE where a unit is either in play or lost, so that its men and figures count for nothing. */
gboolean adj_system_has_strengths(const AdjSystem *system);

/* Each gives NULL for what the system does not have. */
const AdjKind *adj_system_kind(const AdjSystem *system, const char *id);
const AdjPhrase *adj_system_phrase(const AdjSystem *system, const char *id);
/* By its verb or its short form, in any case. */
const AdjProcedure *adj_system_procedure(const AdjSystem *system, const char *verb);
/* The system's procedures and then the engine's, less those switched off. Free only the array. */
GPtrArray *adj_system_procedures(const AdjContext *context);
