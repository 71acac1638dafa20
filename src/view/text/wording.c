#include "view/text/wording.h"

#include <string.h>

#include "base/text.h"

const char *const stat_names[STAT_COUNT] = {N_("Attack"), N_("Defense"), N_("Magic"),
                                            N_("Resist"), N_("Speed"),   N_("HP")};
const char *const stat_captions[STAT_COUNT] = {N_("ATK"), N_("DEF"), N_("MAG"),
                                               N_("RES"), N_("SPD"), N_("HP")};
const char *const status_names[STATUS_COUNT] = {N_("Healthy"), N_("Burn"), N_("Poison"),
                                                N_("Toxic"), N_("Paralysis")};
const char *const gait_names[GAIT_COUNT] = {N_("Foot"), N_("Swift"), N_("Heavy"), N_("Wing"),
                                            N_("Fin")};
const char *const objective_names[OBJECTIVE_COUNT] = {N_("Rout the enemy"), N_("Topple the boss"),
                                                      N_("Seize the flag"), N_("Hold out"),
                                                      N_("Escape"),         N_("Protect the ward")};
const char *const move_kind_names[MOVE_KIND_COUNT] = {N_("Physical"), N_("Magic"), N_("Support")};

Wording wording_make(const Catalogue *catalogue, const char *english, const Arg *args) {
    Wording wording;
    template_fill(wording.text, sizeof wording.text, catalogue_translate(catalogue, english), args);
    return wording;
}

void wording_append(Wording *wording, const char *text) {
    size_t used = strlen(wording->text);
    text_format(wording->text + used, sizeof wording->text - used, "%s%s", used && *text ? " " : "",
                text);
}

void wording_add(Wording *wording, const Catalogue *catalogue, const char *english,
                 const Arg *args) {
    Wording sentence = wording_make(catalogue, english, args);
    wording_append(wording, sentence.text);
}

const char *wording_name(const Catalogue *catalogue, const Rules *rules, Section section, Id id) {
    return id == NONE ? "" : catalogue_translate(catalogue, rules_label(rules, section, id)->name);
}
