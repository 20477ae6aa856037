#include "app/shell/rescue.h"

#include <glib/gi18n-lib.h>

#include "app/widgets/dialogs.h"
#include "app/widgets/parts.h"
#include "session/start/recent-games.h"

#define RESCUE_KEY "rescue"

enum { LOSSES_WIDTH = 480, LOSSES_HEIGHT = 200 };

typedef struct {
    AdjPending *pending;
    AdjGame *game;
    char *reason;
    guint telling;              /* the idle that will show `reason` */
    const char *closing_action; /* interned */
    GVariant *closing_target;
    gboolean is_given_up;
    gboolean owes_change; /* one that a control gave has failed, which may still show why */
} Rescue;

static Rescue *rescue_of(GtkWidget *window)
{
    return g_object_get_data(G_OBJECT(window), RESCUE_KEY);
}

static void try_again(GtkWidget *window, GtkWidget *extra)
{
    const Rescue *rescue = rescue_of(window);

    if (rescue && adj_pending_is_unsaved(rescue->pending))
        adj_pending_submit(rescue->pending);
}

static void choose_place(GtkWidget *window, GtkWidget *extra);

/* `other` is a second way on; it may be NULL. */
static void offer(GtkWidget *window, const char *heading, const char *reason, const char *advice,
                  const AdjOffer *other)
{
    g_autofree char *body = g_strjoin("\n\n", reason, advice, NULL);
    const AdjOffer elsewhere = {_("_Save Elsewhere…"), choose_place, FALSE};
    AdjOffer offers[ADJ_MAX_OFFERS] = {other ? *other : elsewhere};

    if (other)
        offers[1] = elsewhere;
    adj_dialog_offer(window, heading, body, NULL, offers);
}

static void move_game(GtkWidget *window, const char *path)
{
    Rescue *rescue = rescue_of(window);
    if (!rescue)
        return;

    g_autofree char *old_path = g_strdup(adj_game_path(rescue->game));
    g_autoptr(GError) error = NULL;
    if (!adj_game_move_to(rescue->game, path, &error)) {
        offer(window, _("The Game Cannot Be Saved"), error->message, NULL, NULL);
        return;
    }
    adj_recent_games_remove(old_path);
    adj_recent_games_add(rescue->game, TRUE);
    try_again(window, NULL);
    if (rescue->owes_change)
        adj_dialog_tell(
            window, _("The Game Is Saved"),
            _("Now make your last change again. If you typed it, it is still there, and Enter is enough."));
    rescue->owes_change = FALSE;
}

static void choose_place(GtkWidget *window, GtkWidget *extra)
{
    const Rescue *rescue = rescue_of(window);
    if (!rescue)
        return;

    g_autofree char *games_folder = adj_games_folder();
    const char *folder = adj_games_make_folder(games_folder, NULL) ? games_folder : g_get_home_dir();
    g_autofree char *path =
        adj_games_unused_path(folder, adj_record_name(adj_state_game(adj_game_context(rescue->game)->state)));
    adj_dialog_choose_path(window, GTK_FILE_CHOOSER_ACTION_SAVE, _("Save the Game Elsewhere"), path,
                           move_game);
}

static gboolean tell_of_failure(gpointer window)
{
    Rescue *rescue = rescue_of(window);

    rescue->telling = 0;
    /* A field gives its order again as it loses the focus, which these very dialogs take. */
    if (adj_dialog_is_awaited(window))
        return G_SOURCE_REMOVE;
    rescue->owes_change = !adj_pending_is_unsaved(rescue->pending);
    if (!rescue->owes_change)
        offer(window, _("The Game Cannot Be Saved"), rescue->reason,
              _("Nothing is lost. The order waits with its dice, and is carried out as soon as the game is "
                "saved."),
              &(AdjOffer){_("_Try Again"), try_again, FALSE});
    else
        offer(window, _("The Game Cannot Be Saved"), rescue->reason,
              _("Your last change was not made, but nothing before it is lost. Save the game in another "
                "place, and carry on from there."),
              NULL);
    return G_SOURCE_REMOVE;
}

/* The control that gave the order finishes with it first. */
static void on_failed_write(gpointer window, const char *reason)
{
    Rescue *rescue = rescue_of(window);

    g_free(rescue->reason);
    rescue->reason = g_strdup(reason);
    if (!rescue->telling)
        rescue->telling = g_idle_add_full(G_PRIORITY_HIGH, tell_of_failure, window, NULL);
}

static void rescue_free(gpointer data)
{
    Rescue *rescue = data;

    adj_game_set_alarm(rescue->game, NULL, NULL);
    g_clear_handle_id(&rescue->telling, g_source_remove);
    g_clear_pointer(&rescue->closing_target, g_variant_unref);
    g_free(rescue->reason);
    g_free(rescue);
}

void adj_rescue_attach(GtkWidget *window, AdjPending *pending)
{
    Rescue *rescue = g_new0(Rescue, 1);

    rescue->pending = pending;
    rescue->game = adj_pending_get_game(pending);
    g_object_set_data_full(G_OBJECT(window), RESCUE_KEY, rescue, rescue_free);
    adj_game_set_alarm(rescue->game, on_failed_write, window);
}

void adj_rescue_detach(GtkWidget *window)
{
    g_object_set_data(G_OBJECT(window), RESCUE_KEY, NULL);
}

static GtkWidget *loss_row_new(const char *loss)
{
    GtkWidget *label = adj_part_paragraph(loss, "body");

    g_object_set(label, "margin-start", 9, "margin-end", 9, "margin-top", 3, "margin-bottom", 3, NULL);
    return label;
}

static void bind_loss(GtkListItemFactory *factory, GtkListItem *item)
{
    gtk_list_item_set_activatable(item, FALSE);
    gtk_list_item_set_child(item, loss_row_new(gtk_string_object_get_string(gtk_list_item_get_item(item))));
}

/* There may be thousands. NULL for none. */
static GtkWidget *losses_new(char **losses)
{
    if (!*losses)
        return NULL;

    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    GtkStringList *model = gtk_string_list_new((const char *const *) losses);
    g_signal_connect(factory, "bind", G_CALLBACK(bind_loss), NULL);

    GtkWidget *list =
        gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(G_LIST_MODEL(model))), factory);
    adj_part_name(list, _("What was dropped"));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", list, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "has-frame", TRUE, "width-request", LOSSES_WIDTH, "height-request", LOSSES_HEIGHT,
                        NULL);
}

void adj_rescue_tell_of_repair(GtkWidget *window)
{
    g_auto(GStrv) lines = g_strsplit(adj_game_repair(rescue_of(window)->game), "\n", -1);

    adj_dialog_tell_with(window, _("The Game Was Repaired"), lines[0], losses_new(lines + 1));
}

void adj_rescue_offer_copy(GtkWidget *window, const char *reason)
{
    const char *damage = adj_game_repair(rescue_of(window)->game);
    g_auto(GStrv) lines = damage ? g_strsplit(damage, "\n", -1) : NULL;
    g_autofree char *body =
        g_strjoin("\n\n", reason, _("You can look at it and print it. To play on, save it in another place."),
                  lines ? lines[0] : NULL, NULL);

    adj_dialog_ask(window, _("The Game Is Read-Only"), body, lines ? losses_new(lines + 1) : NULL,
                   _("_Save Elsewhere…"), choose_place);
}

static void close_anyway(GtkWidget *window, GtkWidget *extra)
{
    Rescue *rescue = rescue_of(window);
    if (!rescue)
        return;

    g_autoptr(GVariant) target = g_steal_pointer(&rescue->closing_target);
    rescue->is_given_up = TRUE;
    gtk_widget_activate_action_variant(window, rescue->closing_action, target);
}

gboolean adj_rescue_lets_close(GtkWidget *window, const char *action, GVariant *target)
{
    Rescue *rescue = rescue_of(window);
    g_autoptr(GError) error = NULL;

    if (!rescue || rescue->is_given_up || adj_game_check_file(rescue->game, &error))
        return TRUE;
    g_clear_pointer(&rescue->closing_target, g_variant_unref);
    rescue->closing_target = target ? g_variant_ref(target) : NULL;
    rescue->closing_action = g_intern_string(action);
    offer(window, _("Save the Game Before Closing?"), error->message,
          _("This window may hold the only copy."), &(AdjOffer){_("Close _Anyway"), close_anyway, TRUE});
    return FALSE;
}
