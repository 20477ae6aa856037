#include "cli/roster-flags.h"

#include <glib/gi18n-lib.h>

#include "model/error.h"
#include "model/text.h"

static void add_question(AdjRosterFlags *flags, GOptionContext *parser, AdjTopic topic)
{
    const AdjTopicInfo *info = adj_topic_info(topic);
    g_autofree char *usage = adj_topic_usage(topic);
    const GOptionEntry entries[] = {
        {info->id, 0, 0, G_OPTION_ARG_FILENAME, &flags->answers[topic], info->help, adj_intern(usage)},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(parser, entries, GETTEXT_PACKAGE);
}

void adj_roster_flags_add(AdjRosterFlags *flags, GOptionContext *parser)
{
    const GOptionEntry entries[] = {
        {"roster", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->files,
         N_("new: armies, as a workbook, a CSV file or a list; it may be repeated"), "FILE"},
        {"sheet", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->sheets, N_("new: read this sheet of a workbook"),
         "NAME"},
        {"encoding", 0, 0, G_OPTION_ARG_FILENAME, &flags->encoding,
         N_("new: the roster’s encoding, if not UTF-8"), "E"},
        {"map", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->maps, N_("new: say what a roster’s column holds"),
         "FIELD=COLUMN[+COLUMN]"},
        {"means", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->means, N_("new: say what a roster’s word means"),
         "FIELD:WORD=MEANING"},
        {"only", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->only,
         N_("new: take just this formation from a roster"), "FORMATION"},
        {"skip", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->skips, N_("new: leave out a roster’s row"),
         "LINE"},
        G_OPTION_ENTRY_NULL,
    };

    g_option_context_add_main_entries(parser, entries, GETTEXT_PACKAGE);
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++)
        add_question(flags, parser, topic);
}

void adj_roster_flags_clear(AdjRosterFlags *flags)
{
    g_strfreev(flags->files);
    g_strfreev(flags->sheets);
    g_free(flags->encoding);
    g_strfreev(flags->maps);
    g_strfreev(flags->means);
    g_strfreev(flags->only);
    g_strfreev(flags->skips);
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++)
        g_free(flags->answers[topic]);
}

const char *adj_roster_flags_first(const AdjRosterFlags *flags)
{
    const struct {
        const char *name;
        gconstpointer value;
    } given[] = {{"sheet", flags->sheets}, {"encoding", flags->encoding}, {"map", flags->maps},
                 {"means", flags->means},  {"only", flags->only},         {"skip", flags->skips}};

    for (guint i = 0; i < G_N_ELEMENTS(given); i++) {
        if (given[i].value != NULL)
            return given[i].name;
    }
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        if (flags->answers[topic] != NULL)
            return adj_topic_info(topic)->id;
    }
    return NULL;
}

gboolean adj_is_utf8(const char *text)
{
    return text == NULL || g_utf8_validate(text, -1, NULL);
}

gboolean adj_are_utf8(GStrv texts)
{
    g_autofree char *all = texts != NULL ? g_strjoinv(" ", texts) : NULL;

    return adj_is_utf8(all);
}

static gboolean flags_are_utf8(const AdjRosterFlags *flags)
{
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        if (!adj_is_utf8(flags->answers[topic]))
            return FALSE;
    }
    return adj_are_utf8(flags->sheets) && adj_is_utf8(flags->encoding) && adj_are_utf8(flags->maps) &&
           adj_are_utf8(flags->means) && adj_are_utf8(flags->only) && adj_are_utf8(flags->skips);
}

gboolean adj_roster_flags_read(const AdjRosterFlags *flags, AdjRosterOptions *options, GError **error)
{
    if (!flags_are_utf8(flags))
        return adj_fail(error, _("An option’s value is not UTF-8 text."));
    if (flags->files == NULL && adj_roster_flags_first(flags) != NULL)
        return adj_fail(error, _("--%s goes with --roster."), adj_roster_flags_first(flags));

    *options = (AdjRosterOptions){
        .encoding = flags->encoding,
        .maps = (const char *const *) flags->maps,
        .means = (const char *const *) flags->means,
        .only = (const char *const *) flags->only,
        .skips = (const char *const *) flags->skips,
        .sheets = (const char *const *) flags->sheets,
    };
    for (AdjTopic topic = 0; topic < ADJ_N_TOPICS; topic++) {
        if (flags->answers[topic] == NULL)
            continue;
        options->answers.values[topic] = adj_topic_parse(topic, flags->answers[topic], error);
        if (options->answers.values[topic] == NULL)
            return FALSE;
    }
    return TRUE;
}
