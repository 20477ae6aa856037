/* The umpire makes the charts his own, in the real window. */
#include "app/playing.h"

static void look_up(Driver *driver, const char *words, const char *answer)
{
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_type(driver, words);
    driver_wait_for(driver, answer);
}

static void start_the_brickyard(Driver *driver)
{
    driver_click(driver, "Play The Brickyard with Across A Deadly Field");
    driver_wait_for_focus(driver, "Order line");
}

static void correct_woods_in_mid_volley(Driver *driver)
{
    driver_type(driver, "f 103 206 1.5 woods losses=1\n9\n");
    driver_wait_for(driver, "*Morale of 6th North Carolina*");
    driver_click(driver, "Target in woods*");
    driver_wait_for_focus(driver, "Chart value");
    driver_type(driver, "-7\n");
    driver_wait_for(driver, "*−7*");
    driver_type(driver, "12\n");
    driver_wait_for(driver, "6th North Carolina · −1*");
}

static void paste_the_small_arms(Driver *driver)
{
    driver_copy("Weapon\tClose\tNormal\tLong\nRifled musket\t2\t4,5\t20\nHall rifle\t1\t3\t7 1/2\n");
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_key(driver, "ctrl+3");
    driver_wait_for_focus(driver, "Find a chart");
    driver_type(driver, "small arms\n");
    driver_wait_for_focus(driver, "Rifled musket, Close");
    driver_key(driver, "ctrl+v");
    driver_wait_for(driver, "Paste It Like This*");
    driver_key(driver, "alt+p");
    driver_wait_for_text(driver, "Hall rifle, Long", "7.5");

    /* Escape answers a refused paste, and stays in the chart. */
    driver_copy("9\t3\t7\n");
    driver_key(driver, "ctrl+v");
    driver_wait_for(driver, "*overlap*");
    driver_key(driver, "Escape");
    driver_wait_until_gone(driver, "*overlap*");
    driver_wait_for_focus(driver, "Rifled musket, Close");
}

static void his_changes_are_in_a_new_game_after_a_restart(void)
{
    Driver *driver = driver_start(playing_program(), NULL);
    look_up(driver, "enfield 19", "Rifled musket at 19″: Out of range");
    driver_key(driver, "Escape");
    start_the_brickyard(driver);
    correct_woods_in_mid_volley(driver);
    paste_the_small_arms(driver);
    driver_quit(driver);

    driver = driver_start(playing_program(), NULL);
    start_the_brickyard(driver);
    driver_wait_for(driver, "*chart values of your own*");
    driver_type(driver, "f 103 206 19 woods");
    driver_wait_for(driver, "*Rifled musket, to 20 inches*");
    driver_wait_for(driver, "*−7*");
    look_up(driver, "hall 7", "Hall rifle at 7″: Long*");
    driver_quit(driver);
}

static void open_his_books(Driver *driver)
{
    driver_key(driver, "ctrl+k");
    driver_wait_for_focus(driver, "Search the charts");
    driver_key(driver, "ctrl+4");
}

static void lookup_opens_at_the_book_that_he_was_entering(void)
{
    Driver *driver = driver_start(playing_program(), NULL);
    open_his_books(driver);
    driver_click(driver, "New Book…");
    driver_wait_for_focus(driver, "The book’s name");
    driver_type(driver, "Second edition\n");
    driver_wait_for(driver, "Second edition");
    driver_quit(driver);

    /* Its name is in the title bar, and the list of books is not yet built. */
    driver = driver_start(playing_program(), NULL);
    driver_key(driver, "ctrl+k");
    driver_wait_for(driver, "Second edition");
    driver_quit(driver);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/own-charts/his-changes-are-in-a-new-game-after-a-restart",
                    his_changes_are_in_a_new_game_after_a_restart);
    g_test_add_func("/own-charts/lookup-opens-at-the-book-that-he-was-entering",
                    lookup_opens_at_the_book_that_he_was_entering);
    return g_test_run();
}
