#include "app/charts/house-check.h"

GBinding *adj_house_check_bind(GtkWidget *check, AdjReference *reference)
{
    gtk_widget_set_visible(check, adj_reference_get_game(reference) != NULL);
    return g_object_bind_property(reference, "house", check, "active",
                                  G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}
