#include "match/program.h"

#include "content/protocol/protocol.h"
#include "match/match.h"

/* Frees the message. */
static bool send(const Program *program, Buffer message, Error *error) {
    bool sent = fputs(buffer_text(&message), program->to) != EOF && fflush(program->to) == 0;
    buffer_free(&message);
    return sent || error_set(error, "the output was closed before the battle ended");
}

static bool send_events(Program *program, const Match *match, Error *error) {
    int first = program->events_sent;
    program->events_sent = match->events.count;
    return first == match->events.count ||
           send(program, protocol_events(match->events.items + first, match->events.count - first),
                error);
}

/* Keeps one byte more than a command may have, so that a longer line can be told, and skips the
 * rest of it. False at the end of the input. */
static bool read_line(FILE *from, char line[PROTOCOL_LINE_MAX + 1], size_t *length) {
    int byte;
    for (*length = 0; (byte = getc(from)) != EOF && byte != '\n';) {
        if (*length <= PROTOCOL_LINE_MAX) {
            line[(*length)++] = (char)byte;
        }
    }
    return byte != EOF || *length > 0;
}

static bool play_line(const Program *program, Match *match, const char *line, size_t length,
                      Error *reason) {
    Command command;
    if (!protocol_read_command(line, length, &command, reason)) {
        return false;
    }
    const char *refusal = match_submit(match, program->team, &command);
    return !refusal || error_set(reason, "{refusal}", TERM_ARG("refusal", refusal));
}

bool program_start(const Program *program, const Match *match, Error *error) {
    return send(program, protocol_start(match->files.map, match_scenario(match), program->team),
                error);
}

bool program_decide(Program *program, Match *match, Error *error) {
    bool is_open = send_events(program, match, error);
    while (is_open &&
           send(program, protocol_decide(match_scenario(match), match_battle(match)), error)) {
        char line[PROTOCOL_LINE_MAX + 1];
        size_t length;
        Error reason;
        if (!read_line(program->from, line, &length)) {
            return error_set(error, "the input was closed before the battle ended");
        }
        if (play_line(program, match, line, length, &reason)) {
            return true;
        }
        is_open = send(program, protocol_refused(reason.text), error);
    }
    return false;
}

bool program_end(Program *program, const Match *match, Error *error) {
    return send_events(program, match, error) &&
           send(program, protocol_end(match_battle(match)), error);
}
