/* The orders that every rule system has. A system may declare its own of the same verb instead. */
#pragma once

#include "engine/order/procedure.h"

extern const AdjProcedure adj_attach_procedure;
extern const AdjProcedure adj_detach_procedure;
extern const AdjProcedure adj_promote_procedure;
extern const AdjProcedure adj_remove_procedure;
extern const AdjProcedure adj_act_procedure;
extern const AdjProcedure adj_next_procedure;
extern const AdjProcedure adj_end_procedure;
extern const AdjProcedure adj_objective_procedure;
extern const AdjProcedure adj_award_procedure;
extern const AdjProcedure adj_revoke_procedure;
extern const AdjProcedure adj_revise_procedure;
extern const AdjProcedure adj_set_procedure;
extern const AdjProcedure adj_chart_procedure;
extern const AdjProcedure adj_house_procedure;
extern const AdjProcedure adj_switch_procedure;
extern const AdjProcedure adj_results_procedure;
extern const AdjProcedure adj_note_procedure;
extern const AdjProcedure adj_table_procedure;
extern const AdjProcedure adj_night_procedure;
extern const AdjProcedure adj_undo_procedure;
extern const AdjProcedure adj_redo_procedure;
extern const AdjProcedure adj_mend_procedure;
extern const AdjProcedure adj_again_procedure;
extern const AdjProcedure adj_drop_procedure;
extern const AdjProcedure adj_add_procedure;
extern const AdjProcedure adj_organize_procedure;
extern const AdjProcedure adj_transfer_procedure;
extern const AdjProcedure adj_renumber_procedure;
extern const AdjProcedure adj_delete_procedure;
extern const AdjProcedure adj_reinforce_procedure;

/* All of them, NULL-terminated. */
extern const AdjProcedure *const adj_engine_procedures[];

/* Marks the element as having acted, and as the acting one where the rules keep that. */
void adj_make_acting(AdjRun *run, const AdjRecord *element);
/* Takes a unit off the table, and frees anyone who was attached to it. */
void adj_remove_unit(AdjRun *run, AdjKey key);

/* Whether the procedure, which may be NULL, acts on other entries rather than on the battle. */
gboolean adj_procedure_is_about_log(const AdjProcedure *procedure);
