/* What a row reader has to say once it has read every row. */
#include <glib/gi18n-lib.h>

#include "engine/kit/sequence.h"
#include "engine/system.h"
#include "files/problems.h"
#include "files/roster/row.h"
#include "model/clock.h"
#include "model/text.h"

static void notice_arms(const AdjRowReader *reader, GPtrArray *notices)
{
    AdjRows rows = reader->no_arm;

    if (rows.count > 0)
        adj_sentences_add(notices,
                          ngettext("%u row names no arm, and is taken as infantry (%s).",
                                   "%u rows name no arm, and are taken as infantry (the first is %s).",
                                   rows.count),
                          rows.count, rows.first_place);
    rows = reader->guns_but_no_arm;
    if (rows.count > 0)
        adj_sentences_add(
            notices,
            ngettext("%u row has guns but no arm, and is taken as artillery (%s).",
                     "%u rows have guns but no arm, and are taken as artillery (the first is %s).",
                     rows.count),
            rows.count, rows.first_place);
    rows = reader->arm_by_name;
    if (rows.count > 0)
        adj_sentences_add(
            notices,
            ngettext("%u row names no arm, and is taken as cavalry or artillery by its name (%s).",
                     "%u rows name no arm, and are taken as cavalry or artillery by their names (the first "
                     "is %s).",
                     rows.count),
            rows.count, rows.first_place);
    rows = reader->heavy_artillery;
    if (rows.count > 0)
        adj_sentences_add(
            notices,
            ngettext("%u row of heavy artillery has no guns, and is taken as infantry (%s).",
                     "%u rows of heavy artillery have no guns, and are taken as infantry (the first is %s).",
                     rows.count),
            rows.count, rows.first_place);
}

static void notice_stands(const AdjRowReader *reader, GPtrArray *notices)
{
    AdjRows rows = reader->stands_unused;

    if (rows.count > 0)
        adj_sentences_add(
            notices,
            ngettext("The stands of %u row are not used, as its size does not depend on them (%s).",
                     "The stands of %u rows are not used, as their sizes do not depend on them (the first is "
                     "%s).",
                     rows.count),
            rows.count, rows.first_place);
    rows = reader->stands_of_guns;
    if (rows.count > 0)
        adj_sentences_add(notices,
                          ngettext("%u battery or train gives only its stands, and each is taken as one of "
                                   "these rules’ own (%s).",
                                   "%u batteries or trains give only their stands, and each is taken as one "
                                   "of these rules’ own (the first is %s).",
                                   rows.count),
                          rows.count, rows.first_place);
    rows = reader->rebased;
    if (rows.count > 0)
        adj_sentences_add(notices,
                          ngettext("%u regiment has more stands than these rules allow, so its figures are "
                                   "based as usual (%s).",
                                   "%u regiments have more stands than these rules allow, so their figures "
                                   "are based as usual (the first is %s).",
                                   rows.count),
                          rows.count, rows.first_place);
}

static void notice_times(const AdjRowReader *reader, GPtrArray *notices)
{
    g_autofree char *start = adj_clock_display(adj_sequence_time_of(&reader->preview->setup->context, 1));
    AdjRows early = reader->before_the_start;

    if (reader->timed.count + early.count > 0)
        adj_sentences_add(notices, _("Times of arrival are counted in turns from %s, when the game starts."),
                          start);
    if (early.count > 0)
        adj_sentences_add(
            notices,
            ngettext("%u time of arrival is before the start (%s). If it means the afternoon, add “pm”.",
                     "%u times of arrival are before the start (the first is %s). If they mean the "
                     "afternoon, add “pm”.",
                     early.count),
            early.count, early.first_place);
}

void adj_row_reader_add_notices(const AdjRowReader *reader, GPtrArray *notices)
{
    const AdjKind *kind = &reader->preview->setup->context.system->unit;

    notice_arms(reader, notices);
    notice_stands(reader, notices);
    notice_times(reader, notices);
    if (reader->strength_like_men.count > 0)
        adj_sentences_add(notices,
                          _("A strength counts figures or points, but that on %s looks like a number of "
                            "men. If it is, read the "
                            "column as men (--map men=Strength on the command line)."),
                          reader->strength_like_men.first_place);
    for (guint field = 0; field < adj_kind_n_fields(kind); field++) {
        AdjRows rows = reader->ignored[field];

        if (rows.count > 0 && adj_text_lists(kind->unused, adj_kind_field(kind, field)->id))
            adj_sentences_add(notices, _("“%s” is left out, as these rules have no use for it."),
                              adj_translate(adj_kind_field(kind, field)->label));
        else if (rows.count > 0)
            adj_sentences_add(
                notices,
                ngettext("“%s” is left out of %u row, whose arm has no use for it (%s).",
                         "“%s” is left out of %u rows, whose arms have no use for it (the first is %s).",
                         rows.count),
                adj_kind_field(kind, field)->id, rows.count, rows.first_place);
    }
}
