/* What importing a file of books would change, for whichever way of taking it is chosen. */
#pragma once

#include <gtk/gtk.h>

#include "session/guide/book-offer.h"

#define ADJ_TYPE_OFFER_VIEW (adj_offer_view_get_type())
G_DECLARE_FINAL_TYPE(AdjOfferView, adj_offer_view, ADJ, OFFER_VIEW, GtkBox)

/* It takes the offer. */
GtkWidget *adj_offer_view_new(AdjReference *reference, AdjBookOffer *offer);
/* Imports it as he has chosen. */
gboolean adj_offer_view_take(AdjOfferView *self, GError **error);
