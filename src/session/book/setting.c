#include "session/book/setting.h"

#include <glib/gi18n-lib.h>

#include "charts/book/sentences.h"

const AdjMoment *adj_setting_moment(const AdjSetting *setting)
{
    const AdjBookTable *table =
        setting->table ? adj_book_table(setting->context->charts, setting->table) : NULL;

    return table ? table->moment : NULL;
}

static gboolean has_enemy(const AdjSetting *setting)
{
    const AdjMoment *moment = adj_setting_moment(setting);

    return !moment || moment->enemy;
}

static void offer_party(AdjPicker *picker, const char *word, const char *usual, const char *at_moment)
{
    if (!at_moment) {
        adj_picker_offer(picker, word, usual, NULL);
        return;
    }

    const char *name = adj_translate(at_moment);
    g_autoptr(GString) label = g_string_new(g_utf8_next_char(name));
    g_string_prepend_unichar(label, g_unichar_totitle(g_utf8_get_char(name)));
    adj_picker_offer(picker, word, label->str, usual);
}

void adj_setting_ask_party(const AdjSetting *setting, GArray *pickers, guint slot, const char *word)
{
    const AdjMoment *moment = adj_setting_moment(setting);
    AdjPicker *picker = adj_pickers_add(pickers, slot, _("Who"), word ? word : ADJ_PARTY_UNIT);

    offer_party(picker, ADJ_PARTY_UNIT, _("The unit"), moment ? moment->unit : NULL);
    if (has_enemy(setting) || g_strcmp0(word, ADJ_PARTY_ENEMY) == 0)
        offer_party(picker, ADJ_PARTY_ENEMY, _("Its enemy"), moment ? moment->enemy : NULL);
}

void adj_setting_offer_operand(const AdjSetting *setting, AdjPicker *picker, const char *word,
                               const char *detail)
{
    AdjOperand operand;

    if (!word || !adj_operand_parse(setting->context->charts, word, &operand, NULL))
        return;

    g_autofree char *title = adj_operand_title(setting->context->charts, &operand);
    adj_picker_offer(picker, word, title, detail);
}

static void offer_party_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign,
                                gboolean of_enemy)
{
    g_autoptr(GPtrArray) amounts =
        adj_book_amounts_at(setting->context->charts, of_enemy ? NULL : adj_setting_moment(setting));

    for (guint i = 0; i < amounts->len; i++) {
        const AdjHeading *amount = amounts->pdata[i];
        g_autofree char *word = g_strconcat(sign, of_enemy ? "enemy." : "", amount->name, NULL);

        adj_setting_offer_operand(setting, picker, word, NULL);
    }
}

void adj_setting_offer_amounts(const AdjSetting *setting, AdjPicker *picker, const char *sign)
{
    offer_party_amounts(setting, picker, sign, FALSE);
    if (has_enemy(setting))
        offer_party_amounts(setting, picker, sign, TRUE);
    adj_setting_offer_operand(setting, picker, picker->word, NULL);
}
