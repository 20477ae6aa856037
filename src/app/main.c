#include "config.h"

#include <glib/gi18n-lib.h>
#include <locale.h>

#include "app/application.h"

int main(int argc, char **argv)
{
    (void) setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, ADJ_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
    g_set_application_name(_("Adjutant"));

    g_autoptr(AdjApplication) application = adj_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
