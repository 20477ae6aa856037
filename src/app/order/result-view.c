#include "app/order/result-view.h"

#include "app/order/working-view.h"
#include "app/widgets/account-view.h"
#include "app/widgets/paged-text.h"
#include "app/widgets/parts.h"
#include "session/order/result.h"

struct _AdjResultView {
    GtkBox parent_instance;

    GtkLabel *caption;
    AdjPagedText *sentence;
    AdjAccountView *account;
    GtkLabel *body;
    AdjPagedText *warnings;
    GtkWidget *first_order;
    GtkLabel *example;
    AdjWorkingView *working;

    gboolean filled;
    guint written; /* the history's count when it was filled */
};

G_DEFINE_FINAL_TYPE(AdjResultView, adj_result_view, GTK_TYPE_BOX)

void adj_result_view_show(AdjResultView *self, AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);

    if (self->filled && self->written == adj_history_written(context->history))
        return;
    self->filled = TRUE;
    self->written = adj_history_written(context->history);

    g_auto(AdjResult) result = adj_result_for_umpire(pending);

    adj_part_say(self->caption, result.caption);
    adj_paged_text_say(self->sentence, result.sentence);
    adj_account_view_show(self->account, result.account);
    adj_part_say(self->body, result.body);
    adj_part_style(GTK_WIDGET(self->body), "undone", result.kind == ADJ_SHOWS_UNDONE);
    adj_paged_text_say(self->warnings, result.warnings);
    adj_part_say(self->example, result.example);
    gtk_widget_set_visible(self->first_order, result.kind == ADJ_SHOWS_BRIEFING);
    adj_working_view_show(self->working, context, result.entry);
}

static void adj_result_view_class_init(AdjResultViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_ACCOUNT_VIEW);
    g_type_ensure(ADJ_TYPE_PAGED_TEXT);
    g_type_ensure(ADJ_TYPE_WORKING_VIEW);
    gtk_widget_class_set_css_name(widget_class, "result");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/result-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, caption);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, sentence);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, account);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, body);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, warnings);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, first_order);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, example);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, working);
}

static void adj_result_view_init(AdjResultView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
