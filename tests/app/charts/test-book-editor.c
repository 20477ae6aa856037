/* The umpire enters a part of his book in the real window, by keys alone. */
#include "app/playing.h"

static void open_page(Driver *driver, const char *search, const char *focus)
{
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_key(driver, "ctrl+3");
    driver_wait_for_focus(driver, "Find a chart");
    driver_type(driver, search);
    driver_wait_for_focus(driver, focus);
}

static void press_tab(Driver *driver, guint times)
{
    for (guint i = 0; i < times; i++)
        driver_key(driver, "Tab");
}

static void add_a_table(Driver *driver, const char *name)
{
    open_page(driver, "the turn\n", "Add a Table Here");
    driver_type(driver, "\n");
    driver_wait_for_focus(driver, "Your book calls it > Name");
    driver_type(driver, name);
    driver_wait_for(driver, "Roll 1d6.*");
}

static void test_code_in_passing(Playing *playing, gconstpointer unused)
{
    Driver *driver = playing->driver;

    add_a_table(driver, "Panic\n");
    driver_type(driver, "3d8\n");
    driver_wait_for(driver, "Roll 3d8.*");
    driver_key(driver, "alt+g");
    driver_wait_for(driver, "Confirm Chart");
    driver_type(driver, "2F\n");
    driver_wait_for(driver, "Say What “2F” Means");
    driver_key(driver, "F4");
    driver_wait_for_focus(driver, "Add Effect");
    driver_type(driver, "\nadd to\n\tFright\n");
    driver_wait_for(driver, "It means > *Fright*");
    driver_key(driver, "Escape");
    driver_wait_for_focus(driver, "Any, Result");
    driver_key(driver, "F6");
    driver_type(driver, "result codes\n");
    driver_wait_for(driver, "2F > *Fright*");
    driver_key(driver, "ctrl+z");
    driver_wait_for(driver, "2F > No effect");
}

static void test_draft_survives(Playing *playing, gconstpointer unused)
{
    add_a_table(playing->driver, "Nerves\n");
    press_tab(playing->driver, 2);
    driver_type(playing->driver, "beat\n");
    driver_wait_for(playing->driver, "Read as > *needs a number*");
    driver_quit(playing->driver);

    Driver *driver = playing->driver = driver_start(playing_program(), playing->path);
    open_page(driver, "the turn\n", "Add a Table Here");
    driver_wait_for(driver, "Nerves > *Has a draft");
    press_tab(driver, 1);
    driver_wait_for_focus(driver, "Nerves > Change");
    driver_type(driver, "\n");
    driver_wait_for(driver, "Read as > *needs a number*");
    press_tab(driver, 8);
    driver_type(driver, "4\n");
    driver_wait_for(driver, "Roll 1d6, which must beat 4.*");
    driver_wait_until_gone(driver, "Read as > *needs a number*");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add("/book-editor/a-draft-survives-closing", Playing, NULL, playing_start, test_draft_survives,
               playing_finish);
    g_test_add("/book-editor/a-code-and-a-count-are-made-in-passing", Playing, NULL, playing_start,
               test_code_in_passing, playing_finish);
    return g_test_run();
}
