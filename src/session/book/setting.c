#include "session/book/setting.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"

static const AdjBookTable *table_of(const AdjSetting *setting)
{
    return setting->table ? adj_book_table(setting->context->charts, setting->table) : NULL;
}

const AdjMoment *adj_setting_moment(const AdjSetting *setting)
{
    const AdjBookTable *table = table_of(setting);

    return table ? table->moment : NULL;
}

static gboolean has_enemy(const AdjSetting *setting)
{
    const AdjMoment *moment = adj_setting_moment(setting);

    return !moment || moment->enemy;
}

const char *adj_setting_party(const AdjSetting *setting, gboolean of_enemy)
{
    static const char *const formations[ADJ_N_FORS] = {[ADJ_FOR_BRIGADE] = N_("the brigade"),
                                                       [ADJ_FOR_DIVISION] = N_("the division"),
                                                       [ADJ_FOR_CORPS] = N_("the corps"),
                                                       [ADJ_FOR_SIDE] = N_("the side")};
    const AdjBookTable *table = table_of(setting);

    if (table && !of_enemy && table->played_for != ADJ_FOR_UNIT)
        return _(formations[table->played_for]);
    if (!table || !table->moment)
        return NULL;
    return adj_translate(of_enemy ? table->moment->enemy : table->moment->unit);
}

void adj_setting_offer_of_party(const AdjSetting *setting, AdjPicker *picker, const char *word,
                                const char *title, gboolean of_enemy)
{
    const char *party = adj_setting_party(setting, of_enemy);

    if (!of_enemy) {
        adj_picker_offer(picker, word, title, has_enemy(setting) ? party : NULL);
        return;
    }

    /* Translators: something that a party has, and which party: "Stands (the firers)". */
    g_autofree char *label = g_strdup_printf(C_("party", "%s (%s)"), title, party ? party : _("the enemy"));
    adj_picker_offer(picker, word, label, NULL);
}

static void offer_party(AdjPicker *picker, const char *word, const char *usual, const char *name)
{
    if (!name) {
        adj_picker_offer(picker, word, usual, NULL);
        return;
    }

    g_autoptr(GString) label = g_string_new(g_utf8_next_char(name));
    g_string_prepend_unichar(label, g_unichar_totitle(g_utf8_get_char(name)));
    adj_picker_offer(picker, word, label->str, usual);
}

void adj_setting_ask_party(const AdjSetting *setting, GArray *pickers, guint slot, const char *word)
{
    AdjPicker *picker = adj_pickers_add(pickers, slot, _("Who"), word ? word : ADJ_PARTY_UNIT);

    offer_party(picker, ADJ_PARTY_UNIT, _("The unit"), adj_setting_party(setting, FALSE));
    if (has_enemy(setting) || g_strcmp0(word, ADJ_PARTY_ENEMY) == 0)
        offer_party(picker, ADJ_PARTY_ENEMY, _("Its enemy"), adj_setting_party(setting, TRUE));
}

/* By its title. A word that is no operand is not offered. */
static void offer_operand(const AdjSetting *setting, AdjPicker *picker, const char *word)
{
    const AdjCharts *charts = setting->context->charts;
    AdjOperand operand;

    if (!word || !adj_operand_parse(charts, word, &operand, NULL))
        return;

    gboolean of_enemy = operand.of_enemy;
    operand.of_enemy = FALSE;
    g_autofree char *title = adj_operand_title(charts, &operand);
    const AdjHeading *amount =
        operand.kind == ADJ_OPERAND_AMOUNT ? adj_book_amount(charts, operand.name) : NULL;
    if (amount && adj_amount_is_of_unit(amount))
        adj_setting_offer_of_party(setting, picker, word, title, of_enemy);
    else
        adj_picker_offer(picker, word, title, NULL);
}

static void offer_party_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign,
                                gboolean of_enemy)
{
    g_autoptr(GPtrArray) amounts =
        adj_book_amounts_at(setting->context->charts, of_enemy ? NULL : adj_setting_moment(setting));

    for (guint i = 0; i < amounts->len; i++) {
        const AdjHeading *amount = amounts->pdata[i];
        g_autofree char *word = g_strconcat(sign, of_enemy ? "enemy." : "", amount->name, NULL);

        offer_operand(setting, picker, word);
    }
}

void adj_setting_offer_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign)
{
    offer_party_amounts(setting, picker, sign, FALSE);
    if (has_enemy(setting))
        offer_party_amounts(setting, picker, sign, TRUE);
    offer_operand(setting, picker, picker->word);
}
