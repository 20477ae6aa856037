#include "engine/orders/orders.h"

const AdjProcedure *const adj_engine_procedures[] = {
    &adj_act_procedure,      &adj_attach_procedure,   &adj_detach_procedure,
    &adj_promote_procedure,  &adj_remove_procedure,   &adj_table_procedure,
    &adj_next_procedure,     &adj_night_procedure,    &adj_end_procedure,
    &adj_set_procedure,      &adj_chart_procedure,    &adj_house_procedure,
    &adj_switch_procedure,   &adj_results_procedure,  &adj_note_procedure,
    &adj_undo_procedure,     &adj_redo_procedure,     &adj_mend_procedure,
    &adj_again_procedure,    &adj_drop_procedure,     &adj_objective_procedure,
    &adj_award_procedure,    &adj_revoke_procedure,   &adj_revise_procedure,
    &adj_add_procedure,      &adj_organize_procedure, &adj_transfer_procedure,
    &adj_renumber_procedure, &adj_delete_procedure,   NULL,
};

gboolean adj_procedure_is_about_log(const AdjProcedure *procedure)
{
    return procedure == &adj_undo_procedure || procedure == &adj_redo_procedure ||
           procedure == &adj_mend_procedure || procedure == &adj_again_procedure ||
           procedure == &adj_drop_procedure;
}
