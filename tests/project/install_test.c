#include "support/test.h"

#include <stdlib.h>

#include "cli/shell.h"

#define MOVED "\"$SCRATCH/옮긴 폴더\""

/* Installs, moves the tree to a path with a space and Korean letters, and makes it read-only. */
static void install(void) {
    Ran ran =
        shell("meson install -C \"$BUILD\" --no-rebuild --quiet --destdir \"$SCRATCH/stage\" &&"
              "mv \"$(dirname \"$(dirname \"$(find stage -name tercet-cli -type f)\")\")\" " MOVED
              "&& find " MOVED " -type f -exec chmod a-w {} +");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    unsetenv("TERCET_DATA");
}

TEST(an_installed_tree_has_everything_and_runs_after_it_is_moved) {
    install();
    Ran ran = shell(
        "cd " MOVED " && ls bin/tercet bin/tercet-edit share/applications/tercet.desktop "
        "share/applications/tercet-edit.desktop share/metainfo/*.metainfo.xml "
        "share/icons/hicolor/scalable/apps/tercet.svg share/man/man6/tercet.6 "
        "share/man/man6/tercet-edit.6 share/man/man6/tercet-cli.6 share/tercet/sound/click.ogg "
        "share/tercet/tiled/propertytypes.json share/tercet/tiled/objecttypes.xml "
        "&& bin/tercet-cli pack check share/tercet/mods/harvest "
        "&& ! find . -type l | grep . && cd / && " MOVED "/bin/tercet-cli sim " MOVED
        "/share/tercet/maps/skirmish/toll-gate.tmx --games 1 --player greedy --enemy greedy");
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_contains(ran.out, "1 games");

    ran = shell("rm -rf " MOVED "/share/tercet/rules && " MOVED "/bin/tercet");
    ck_assert_int_eq(ran.status, 1);
    ck_assert_contains(ran.err, "the game's data is missing");
}

TEST(the_installed_game_plays_a_turn_in_a_real_window) {
    if (shell("command -v xvfb-run && command -v xdotool").status != 0) {
        ck_assert_msg(!getenv("CI"), "this test needs xvfb-run and xdotool");
        return;
    }
    install();
    Ran ran = shell("unset SDL_VIDEODRIVER; xvfb-run -a -s '-screen 0 1280x720x24' "
                    "sh \"$SOURCE/tests/project/play-a-turn\" " MOVED);
    ck_assert_msg(ran.status == 0, "%s", ran.err);
    ck_assert_contains(ran.out, "round 2");
}
