#include "app/order/result-view.h"

#include <glib/gi18n-lib.h>

#include "app/order/working-view.h"
#include "app/widgets/parts.h"
#include "app/widgets/passage.h"
#include "engine/system.h"
#include "engine/wording.h"
#include "model/language.h"

/* A result longer than this is set smaller, and an undo lists no more than so many entries. */
enum { LONG_RESULT = 200, MOST_UNDONE = 8 };

struct _AdjResultView {
    GtkBox parent_instance;

    GtkLabel *caption;
    AdjPassage *sentence;
    GtkLabel *body;
    AdjPassage *warnings;
    GtkWidget *first_order;
    GtkLabel *example;
    AdjWorkingView *working;

    gboolean filled;
    guint written; /* the history's count when it was filled */
};

G_DEFINE_FINAL_TYPE(AdjResultView, adj_result_view, GTK_TYPE_BOX)

static void show_briefing(AdjResultView *self, const AdjContext *context)
{
    const AdjRecord *game = adj_state_game(context->state);
    g_autoptr(GPtrArray) procedures = adj_system_procedures(context);
    const AdjProcedure *first = g_ptr_array_index(procedures, 0);

    adj_part_say(self->caption, _("Briefing"));
    adj_passage_say(self->sentence, adj_language_example(adj_record_name(game)));
    g_autofree char *briefing = adj_language_briefing(adj_record_text(game, ADJ_GAME_BRIEFING));
    g_autoptr(GPtrArray) paragraphs = g_ptr_array_new_with_free_func(g_free);
    adj_state_tell_of_corrections(context->state, paragraphs);
    if (briefing && *briefing)
        g_ptr_array_add(paragraphs, g_steal_pointer(&briefing));
    g_ptr_array_add(paragraphs, NULL);
    g_autofree char *body = g_strjoinv("\n\n", (char **) paragraphs->pdata);
    adj_part_say(self->body, body);
    adj_part_say(self->example, first->example);
    gtk_widget_show(self->first_order);
}

static void show_undone(AdjResultView *self, const AdjContext *context, guint count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *title = g_strdup_printf(ngettext("%u order undone", "%u orders undone", count), count);
    guint cursor = adj_history_cursor(context->history);

    for (guint i = 0; i < MIN(count, MOST_UNDONE); i++) {
        g_autofree char *summary =
            adj_word_gist(context, adj_history_entry(context->history, cursor + i)->summary);

        g_string_append_printf(text, "%s%s", i > 0 ? "\n\n" : "", summary);
    }
    if (count > MOST_UNDONE)
        g_string_append(text, "\n\n…");
    adj_part_say(self->caption, ngettext("This no longer stands", "These no longer stand", count));
    adj_passage_say(self->sentence, title);
    adj_part_say(self->body, text->str);
}

static void show_entry(AdjResultView *self, const AdjContext *context, const AdjEntry *entry, int redone)
{
    g_autofree char *sentence = adj_word_messages(context, entry->summary);
    g_autofree char *warnings = adj_word_messages(context, entry->warnings);
    g_autofree char *caption =
        redone > 0 ? g_strdup_printf(
                         ngettext("%d order redone: %s", "%d orders redone, the last: %s", (gulong) redone),
                         redone, adj_word_order(entry))
                   : g_strdup(adj_word_order(entry));

    adj_part_say(self->caption, caption);
    adj_passage_say(self->sentence, sentence);
    adj_part_style(GTK_WIDGET(self->sentence), "long", g_utf8_strlen(sentence, -1) > LONG_RESULT);
    adj_passage_say(self->warnings, warnings);
    adj_working_view_show(self->working, context, entry);
}

void adj_result_view_show(AdjResultView *self, AdjPending *pending)
{
    const AdjContext *context = adj_pending_get_context(pending);
    guint cursor = adj_history_cursor(context->history);
    int travel = adj_pending_get_travel(pending);

    if (self->filled && self->written == adj_history_written(context->history))
        return;
    self->filled = TRUE;
    self->written = adj_history_written(context->history);
    adj_part_say(self->body, NULL);
    adj_passage_say(self->warnings, NULL);
    adj_part_style(GTK_WIDGET(self->body), "undone", travel < 0);
    adj_part_style(GTK_WIDGET(self->sentence), "long", FALSE);
    gtk_widget_hide(self->first_order);
    if (travel < 0 || cursor == 0)
        adj_working_view_show(self->working, context, NULL);
    if (travel < 0)
        show_undone(self, context, (guint) -travel);
    else if (cursor == 0)
        show_briefing(self, context);
    else
        show_entry(self, context, adj_history_entry(context->history, cursor - 1), travel);
}

static void adj_result_view_class_init(AdjResultViewClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    g_type_ensure(ADJ_TYPE_PASSAGE);
    g_type_ensure(ADJ_TYPE_WORKING_VIEW);
    gtk_widget_class_set_css_name(widget_class, "result");
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("order/result-view.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, caption);
    gtk_widget_class_bind_template_child(widget_class, AdjResultView, sentence);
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
