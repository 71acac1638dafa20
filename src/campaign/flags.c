#include "campaign/flags.h"

#include "base/text.h"

static int find_flag(const CarriedFlags *flags, const char *name) {
    for (int i = 0; i < flags->count; i++) {
        if (text_equal_any_case(flags->items[i].name, name)) {
            return i;
        }
    }
    return NONE;
}

int flags_get(const CarriedFlags *flags, const char *name) {
    int found = find_flag(flags, name);
    return found == NONE ? 0 : flags->items[found].value;
}

void flags_set(CarriedFlags *flags, const char *name, int value) {
    int found = find_flag(flags, name);
    if (found == NONE && value != 0 && flags->count < CAMPAIGN_FLAGS_MAX) {
        found = flags->count++;
        text_copy(flags->items[found].name, FLAG_NAME_SIZE, name);
    }
    if (found != NONE) {
        flags->items[found].value = value;
    }
}

void flags_carry_in(const CarriedFlags *flags, Scenario *scenario, bool again) {
    for (int i = 0; i < scenario->flag_count; i++) {
        bool starts_over = again && scenario_sets_flag(scenario, i);
        scenario->flags[i].initial = starts_over ? 0 : flags_get(flags, scenario->flags[i].name);
    }
}

void flags_carry_out(CarriedFlags *flags, const Scenario *scenario, const Battle *battle) {
    for (int i = 0; i < scenario->flag_count; i++) {
        flags_set(flags, scenario->flags[i].name, battle->flags[i]);
    }
}
