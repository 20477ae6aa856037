#include "app/charts/clause-list.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/chooser.h"
#include "app/widgets/widgets.h"
#include "session/charts/clauses.h"

struct _AdjClauseList {
    GtkBox parent_instance;
    GtkBox *lines;
    GtkWidget *more;
    GArray *traits; /* AdjTrait */
};

G_DEFINE_FINAL_TYPE(AdjClauseList, adj_clause_list, GTK_TYPE_BOX)

/* One condition. It belongs to its box. */
typedef struct {
    AdjClauseList *list;
    GtkWidget *box;
    GtkDropDown *subject; /* the bits are of_enemy and negated */
    AdjChooser *chooser;
    AdjValue words;
} Line;

static void show_words(Line *line)
{
    g_autofree char *text = adj_traits_word(line->list->traits, line->words);

    adj_chooser_set_text(line->chooser, text ? text : _("Choose…"), text != NULL);
}

static GArray *search_traits(gpointer data, const char *text)
{
    const GArray *traits = ((Line *) data)->list->traits;
    GArray *found = g_array_new(FALSE, FALSE, sizeof(AdjValue));
    guint n_named = 0;

    for (guint i = 0; i < traits->len; i++) {
        const AdjTrait *trait = &g_array_index(traits, AdjTrait, i);
        AdjValue word = adj_word(trait->word);

        if (g_str_match_string(text, trait->label, TRUE))
            g_array_insert_val(found, n_named++, word);
        else if (g_str_match_string(text, trait->group, TRUE))
            g_array_append_val(found, word);
    }
    return found;
}

static AdjChooserRow describe_trait(gpointer data, AdjValue word)
{
    const Line *line = data;
    const AdjTrait *trait = adj_traits_find(line->list->traits, adj_value_word(word));

    return (AdjChooserRow){g_strdup(trait->label), g_strdup(trait->group),
                           adj_list_contains(line->words, word), NULL};
}

static void choose_trait(gpointer data, AdjValue word)
{
    Line *line = data;

    line->words = word;
    show_words(line);
}

static void toggle_trait(gpointer data, AdjValue word)
{
    Line *line = data;

    line->words = adj_list_contains(line->words, word) ? adj_list_remove(line->words, word)
                                                       : adj_list_append(line->words, word);
    show_words(line);
}

static guint count_lines(AdjClauseList *self)
{
    guint count = 0;

    for (GtkWidget *box = gtk_widget_get_first_child(GTK_WIDGET(self->lines)); box;
         box = gtk_widget_get_next_sibling(box))
        count++;
    return count;
}

static void on_drop(Line *line)
{
    AdjClauseList *self = line->list;

    gtk_widget_set_sensitive(self->more, TRUE);
    gtk_widget_grab_focus(self->more);
    gtk_box_remove(self->lines, line->box);
}

static Line *add_line(AdjClauseList *self, AdjClause clause)
{
    static const AdjChooserSource source = {search_traits, describe_trait, choose_trait, toggle_trait};
    const char *const subjects[] = {_("The unit is"), _("The unit is not"), _("Its enemy is"),
                                    _("Its enemy is not"), NULL};
    GtkWidget *drop = adj_part_icon_button("list-remove-symbolic", _("Remove This Condition"));
    Line *line = g_new0(Line, 1);

    *line = (Line){self, gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6),
                   GTK_DROP_DOWN(gtk_drop_down_new_from_strings(subjects)),
                   ADJ_CHOOSER(adj_chooser_new(_("Any of these"), &source, line)), clause.words};
    g_object_set_data_full(G_OBJECT(line->box), "line", line, g_free);
    gtk_drop_down_set_selected(line->subject, (clause.of_enemy ? 2U : 0U) + (clause.negated ? 1U : 0U));
    adj_part_name(GTK_WIDGET(line->subject), _("Whom the condition tests"));
    gtk_widget_set_hexpand(GTK_WIDGET(line->chooser), TRUE);
    gtk_widget_add_css_class(drop, "flat");
    g_signal_connect_swapped(drop, "clicked", G_CALLBACK(on_drop), line);
    gtk_box_append(GTK_BOX(line->box), GTK_WIDGET(line->subject));
    gtk_box_append(GTK_BOX(line->box), GTK_WIDGET(line->chooser));
    gtk_box_append(GTK_BOX(line->box), drop);
    gtk_box_append(self->lines, line->box);
    gtk_widget_set_sensitive(self->more, count_lines(self) < ADJ_MAX_TERMS);
    show_words(line);
    return line;
}

static void on_more(AdjClauseList *self)
{
    gtk_widget_grab_focus(GTK_WIDGET(add_line(self, (AdjClause){0})->subject));
}

void adj_clause_list_set(AdjClauseList *self, const AdjContext *context, const char *when)
{
    g_autoptr(GArray) clauses = adj_clauses_read(when);

    adj_part_empty(GTK_WIDGET(self->lines));
    g_clear_pointer(&self->traits, g_array_unref);
    self->traits = adj_traits_list(context);
    for (guint i = 0; i < clauses->len; i++)
        add_line(self, g_array_index(clauses, AdjClause, i));
    if (clauses->len == 0)
        add_line(self, (AdjClause){0});
}

char *adj_clause_list_get(AdjClauseList *self)
{
    g_autoptr(GArray) clauses = g_array_new(FALSE, FALSE, sizeof(AdjClause));

    for (GtkWidget *box = gtk_widget_get_first_child(GTK_WIDGET(self->lines)); box;
         box = gtk_widget_get_next_sibling(box)) {
        const Line *line = g_object_get_data(G_OBJECT(box), "line");
        guint subject = gtk_drop_down_get_selected(line->subject);
        AdjClause clause = {subject / 2 == 1, subject % 2 == 1, line->words};

        g_array_append_val(clauses, clause);
    }
    return adj_clauses_write(clauses);
}

static void adj_clause_list_finalize(GObject *object)
{
    g_clear_pointer(&ADJ_CLAUSE_LIST(object)->traits, g_array_unref);
    G_OBJECT_CLASS(adj_clause_list_parent_class)->finalize(object);
}

static void adj_clause_list_class_init(AdjClauseListClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);

    G_OBJECT_CLASS(klass)->finalize = adj_clause_list_finalize;
    gtk_widget_class_set_template_from_resource(widget_class, ADJ_UI("charts/clause-list.ui"));
    gtk_widget_class_bind_template_child(widget_class, AdjClauseList, lines);
    gtk_widget_class_bind_template_child(widget_class, AdjClauseList, more);
    gtk_widget_class_bind_template_callback(widget_class, on_more);
}

static void adj_clause_list_init(AdjClauseList *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
