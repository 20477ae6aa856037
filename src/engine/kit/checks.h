/* The morale checks that units owe. Each is a record of the circumstances in which it fell due, so that a
 * check taken later has the odds that it would have had at once. */
#pragma once

#include "engine/resolve/run.h"

/* What a check's steps need to know, beside the unit's own books. */
typedef struct {
    const char *cause; /* a row of the system's chart `checks`, or NULL */
    int losses;        /* just taken */
    int modifier;      /* that a book's result gave it */
    gboolean is_unled; /* the leader whom the order puts close by has his hands full with others */
} AdjCheck;

/* Puts a check on Due. It keeps the situation words that the subject has, from the order or from the rule,
 * its cover, and any leader who is close by. */
void adj_run_owe_check(AdjRun *run, const AdjSubject *unit, AdjCheck check);

/* Takes the unit's oldest check off the books; with none owed, the answer is all zeros. For the rest of the
 * run, the check's words and leader count as though the order gave them, so call this before making the
 * unit's subject. The order's own words win over them. */
AdjCheck adj_run_pay_check(AdjRun *run, const AdjRecord *unit);
/* For a unit that leaves the table. */
void adj_run_waive_checks(AdjRun *run, AdjKey unit);

gboolean adj_owes_check(const AdjContext *context, const AdjRecord *unit);
/* Whether any of them does. */
gboolean adj_party_owes_check(const AdjRun *run, const AdjParty *party);
/* In no order; one that owes several may be there more than once. Free only the array. */
GPtrArray *adj_units_owing_checks(const AdjContext *context);
