#include "app/after/outcome-view.h"

#include "app/widgets/strength-plot.h"
#include "app/widgets/tally-view.h"
#include "app/widgets/widgets.h"
#include "session/after/outcome.h"

struct _AdjOutcomeView {
    AdwBin parent_instance;

    GtkLabel *title;
    GtkLabel *ending;
    AdjTallyView *tally;
    AdjStrengthPlot *plot;
};

G_DEFINE_FINAL_TYPE(AdjOutcomeView, adj_outcome_view, ADW_TYPE_BIN)

static void adj_outcome_view_class_init(AdjOutcomeViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_STRENGTH_PLOT);
    g_type_ensure(ADJ_TYPE_TALLY_VIEW);
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("after/outcome-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjOutcomeView, title);
    gtk_widget_class_bind_template_child(widget_class, AdjOutcomeView, ending);
    gtk_widget_class_bind_template_child(widget_class, AdjOutcomeView, tally);
    gtk_widget_class_bind_template_child(widget_class, AdjOutcomeView, plot);
}

static void adj_outcome_view_init(AdjOutcomeView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}

void adj_outcome_view_show(AdjOutcomeView *self, const AdjContext *context)
{
    g_auto(AdjBattleOutcome) outcome = adj_battle_outcome(context->state);

    gtk_label_set_text(self->title, outcome.title);
    gtk_label_set_text(self->ending, outcome.ending);
    adj_tally_view_show(self->tally, context);
    adj_strength_plot_show(self->plot, context);
}
