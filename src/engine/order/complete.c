#include "engine/order/complete.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "engine/order/fields.h"
#include "engine/order/lexer.h"
#include "engine/order/order.h"
#include "engine/order/parse.h"
#include "engine/order/who.h"
#include "engine/system.h"
#include "engine/wording.h"

typedef struct {
    const AdjContext *context;
    const AdjOrder *order; /* all that comes before the token */
    AdjCompletion *completion;
    const char *line;
    const char *typed; /* what a suggestion would replace */
    guint at_most;
} Completer;

static void free_suggestion(gpointer data)
{
    AdjSuggestion *suggestion = data;
    g_free(suggestion->text);
    g_free(suggestion->label);
    g_free(suggestion->detail);
    g_free(suggestion);
}

static gboolean has_room(const Completer *completer)
{
    return completer->completion->suggestions->len < completer->at_most;
}

static void add(Completer *completer, const char *text, const char *label, const char *detail)
{
    AdjSuggestion suggestion = {g_strdup(text), g_strdup(label), g_strdup(detail)};
    g_ptr_array_add(completer->completion->suggestions, g_memdup2(&suggestion, sizeof suggestion));
}

static void offer(Completer *completer, const char *text, const char *label, const char *detail)
{
    if (has_room(completer) && g_ascii_strncasecmp(text, completer->typed, strlen(completer->typed)) == 0)
        add(completer, text, label, detail);
}

static void narrow_to(Completer *completer, const char *typed)
{
    completer->typed = typed;
    completer->completion->start = (guint) (typed - completer->line);
}

static void offer_verbs(Completer *completer)
{
    g_autoptr(GPtrArray) procedures = adj_system_procedures(completer->context);
    for (guint i = 0; i < procedures->len; i++) {
        const AdjProcedure *procedure = g_ptr_array_index(procedures, i);
        offer(completer, procedure->verb, adj_translate(procedure->label), adj_translate(procedure->help));
    }
}

static const AdjRecord *named_in(const Completer *completer, int slot)
{
    AdjValue named = slot < 0 ? ADJ_NONE : completer->order->slots[slot].value;
    return adj_state_get(completer->context->state, adj_value_key(adj_list_item(named, 0)));
}

/* A target has arrived and is not on its attacker's side. Only a correction has use for a removed unit. */
static gboolean is_likely(const Completer *completer, const AdjRecord *record, AdjRole role)
{
    const AdjState *state = completer->context->state;
    const AdjRecord *actor =
        named_in(completer, adj_procedure_slot_for(completer->order->procedure, ADJ_ROLE_ACTOR));
    if (role == ADJ_ROLE_TARGET && actor && adj_army_side(state, actor) == adj_army_side(state, record))
        return FALSE;
    if (role == ADJ_ROLE_TARGET && (record->who & ADJ_WHO_UNIT) && adj_unit_is_to_come(state, record))
        return FALSE;
    return completer->order->procedure->tail == ADJ_TAIL_FIELDS || !(record->who & ADJ_WHO_UNIT) ||
           !adj_record_flag(record, ADJ_UNIT_REMOVED);
}

static void offer_who(Completer *completer, const AdjField *field, AdjRole role)
{
    const AdjState *state = completer->context->state;
    for (const char *plus; (plus = adj_lex_find(completer->typed, "+"));)
        narrow_to(completer, plus + 1);
    if (adj_lex_find(completer->typed, "@"))
        return;
    g_autofree char *name = adj_lex_unquote(completer->typed, completer->typed + strlen(completer->typed));
    /* With nothing typed yet, a unit is likelier than a whole side. */
    AdjWho first = *name ? field->takes : field->takes & ADJ_WHO_UNIT;
    g_autoptr(GPtrArray) found = adj_who_search(state, name, first);
    g_ptr_array_extend_and_steal(found, adj_who_search(state, name, field->takes & ~first));
    for (guint i = 0; i < found->len && has_room(completer); i++) {
        const AdjRecord *record = adj_records_get(found, i);
        if (!is_likely(completer, record, role))
            continue;
        const AdjRecord *parent = adj_army_parent(state, record);
        g_autofree char *text = adj_who_to_text(state, record);
        g_autofree char *path = parent ? adj_army_path(state, parent) : NULL;
        add(completer, text, adj_record_short_name(record), path);
    }
}

/* An umpire knows a table by its name, which may be nothing like its id. */
static void offer_by_label(Completer *completer, const GArray *choices)
{
    g_autofree char *typed = adj_lex_unquote(completer->typed, completer->typed + strlen(completer->typed));
    for (guint i = 0; i < choices->len && has_room(completer); i++) {
        const AdjChoice *choice = &g_array_index(choices, AdjChoice, i);
        if (g_str_match_string(typed, choice->label, TRUE))
            add(completer, choice->id, choice->label, NULL);
    }
}

static void offer_values(Completer *completer, const AdjField *field, AdjRole role)
{
    if (field->type == ADJ_TYPE_WHO) {
        offer_who(completer, field, role);
    } else if (field->type == ADJ_TYPE_WORD || field->type == ADJ_TYPE_FLAG) {
        g_autoptr(GArray) choices = adj_field_choices(completer->context, field, named_in(completer, 0));
        for (guint i = 0; i < choices->len; i++)
            offer(completer, g_array_index(choices, AdjChoice, i).id,
                  g_array_index(choices, AdjChoice, i).label, NULL);
        if (completer->completion->suggestions->len == 0)
            offer_by_label(completer, choices);
    }
}

static void offer_words(Completer *completer)
{
    g_autoptr(GArray) words = adj_procedure_words(completer->order->procedure, completer->context->charts);
    for (guint i = 0; i < words->len; i++) {
        const AdjWord *word = &g_array_index(words, AdjWord, i);
        if (!word->needs && !adj_order_has_word(completer->order, word->id, ADJ_NO_KEY))
            offer(completer, word->id, word->label, NULL);
    }
}

static void offer_names(Completer *completer)
{
    g_autoptr(GPtrArray) names = adj_order_names(completer->context, completer->order);
    for (guint i = 0; i < names->len; i++) {
        const char *name = g_ptr_array_index(names, i);
        g_autofree char *text = g_strconcat(name, "=", NULL);
        if (!adj_order_value(completer->order, name, ADJ_NO_KEY))
            offer(completer, text,
                  adj_translate(adj_order_field(completer->context, completer->order, name)->label),
                  adj_procedure_quantity(completer->order->procedure, name) ? _("Overrule") : NULL);
    }
}

static void offer_cells(Completer *completer)
{
    g_autoptr(GPtrArray) cells = adj_charts_all_cells(completer->context->charts);
    for (guint i = 0; i < cells->len && has_room(completer); i++) {
        const AdjCell *cell = g_ptr_array_index(cells, i);
        if (!strstr(cell->id, completer->typed))
            continue;
        g_autofree char *text = g_strconcat(cell->id, "=", NULL);
        g_autofree char *label = adj_word_value(completer->context, adj_cell_term(cell));
        g_autofree char *value = adj_cell_to_text(cell);
        add(completer, text, label, value);
    }
}

static void offer_after_verb(Completer *completer)
{
    const AdjProcedure *procedure = completer->order->procedure;
    const AdjSlot *slot = &procedure->slots[completer->order->next_slot];
    const char *token = completer->typed;
    const char *mark = adj_lex_find(token, "=:");
    if (procedure->slots[0].field.id && procedure->slots[0].field.type == ADJ_TYPE_TEXT)
        return;

    if (mark) {
        g_autofree char *name = g_strndup(token, strcspn(token, ".="));
        const AdjField *field = adj_order_field(completer->context, completer->order, name);
        narrow_to(completer, mark + 1);
        if (*mark == ':')
            offer_words(completer);
        else if (field)
            offer_values(completer, field, ADJ_ROLE_NONE);
        return;
    }
    if (slot->field.id)
        offer_values(completer, &slot->field, slot->role);
    if (completer->typed != token || (slot->field.id && !(slot->field.flags & ADJ_FIELD_OPTIONAL)))
        return;
    if (procedure->tail == ADJ_TAIL_CELLS)
        offer_cells(completer);
    offer_words(completer);
    offer_names(completer);
    if (*token && procedure->quantities) {
        offer(completer, "roll", _("The table’s rolls"), NULL);
        offer(completer, "anyway", _("Do it anyway"), NULL);
    }
}

AdjCompletion *adj_complete(const AdjContext *context, const char *line, guint cursor, guint at_most)
{
    g_autofree char *typed = g_strndup(line, cursor);
    const char *token = typed + strspn(typed, " ");
    if (adj_lex_verb_end(token) != adj_lex_token_end(token))
        token = adj_lex_verb_end(token);
    for (const char *end; *(end = adj_lex_token_end(token));)
        token = end + strspn(end, " ");

    g_autofree char *before = g_strndup(typed, (gsize) (token - typed));
    g_autoptr(AdjOrder) order = adj_order_parse(context, before);
    AdjCompletion *completion = g_new0(AdjCompletion, 1);
    completion->suggestions = g_ptr_array_new_with_free_func(free_suggestion);
    Completer completer = {context, order, completion, typed, .at_most = at_most};
    narrow_to(&completer, token);
    if (!g_utf8_validate(typed, -1, NULL))
        return completion;
    if (!order->verb)
        offer_verbs(&completer);
    else if (order->procedure && !order->as_it_was)
        offer_after_verb(&completer);
    return completion;
}

void adj_completion_free(AdjCompletion *completion)
{
    g_ptr_array_unref(completion->suggestions);
    g_free(completion);
}
