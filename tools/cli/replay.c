/* tercet-cli replay: plays a replay again, and checks it against its record. */
#include "match/replay_verify.h"

#include <stdio.h>

#include "commands.h"

bool cli_replay(Arguments *arguments, Error *error) {
    const char *path = arguments->words[0];
    Replay *replay = replay_read(path, error);
    bool verified = replay && (replay_verify(replay, error) || error_prefix_text(error, path));
    if (verified) {
        const ReplayLabel *label = &replay->label;
        printf("%s: %s, %d rounds, winner: %s\n", path, label->is_duel ? "a duel" : label->place,
               label->rounds, label->winner == NONE ? "none" : team_ids[label->winner]);
        printf("verified %d commands and %d events\n", replay->steps.count, replay->events.count);
    }
    replay_destroy(replay);
    return verified;
}
