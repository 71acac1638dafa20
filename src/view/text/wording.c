#include "view/text/wording.h"

#include <string.h>

#include "base/text.h"

Wording wording_make(const Catalogue *catalogue, const char *english, const Arg *args) {
    Wording wording;
    const char *pattern = english ? catalogue_translate(catalogue, english) : "";
    template_fill(wording.text, sizeof wording.text, pattern, args);
    return wording;
}

void wording_append(Wording *wording, const char *text) {
    size_t used = strlen(wording->text);
    text_format(wording->text + used, sizeof wording->text - used, "%s%s", used && *text ? " " : "",
                text);
}

void wording_add(Wording *wording, const Catalogue *catalogue, const char *english,
                 const Arg *args) {
    wording_append(wording, wording_make(catalogue, english, args).text);
}

const char *wording_name(const Catalogue *catalogue, const Rules *rules, Section section, Id id) {
    return id == NONE ? "" : catalogue_translate(catalogue, rules_label(rules, section, id)->name);
}

const TeamWords *team_words(Team team) {
    static const TeamWords words[] = {
        [TEAM_PLAYER] = {N_("Blue {name}"), N_("Blue's turn"), N_("BLUE'S TURN"),
                         N_("Round {amount}: Blue's turn.")},
        [TEAM_ENEMY] = {N_("Red {name}"), N_("Red's turn"), N_("RED'S TURN"),
                        N_("Round {amount}: Red's turn.")},
        [TEAM_ALLY] = {N_("Green {name}"), N_("Green's turn"), N_("GREEN'S TURN"),
                       N_("Round {amount}: Green's turn.")},
        [TEAM_RIVAL] = {N_("Yellow {name}"), N_("Yellow's turn"), N_("YELLOW'S TURN"),
                        N_("Round {amount}: Yellow's turn.")},
    };
    KIND_CHECK(words, TEAMS_MAX);
    return &words[team];
}
