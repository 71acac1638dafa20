/* An entrance in a few words, for a reserve's card. describe_entrance has the whole of it. */
#include "panels/battle/panels.h"
#include "panels/hud.h"

static const char *recipient_words(Recipient who, bool parting) {
    switch (who) {
    case WHO_SELF:
        return parting ? N_("the next lead") : N_("itself");
    case WHO_FOE:
        return N_("a foe");
    case WHO_FOES:
        return N_("foes");
    case WHO_FRIEND:
        return N_("a friend");
    case WHO_FRIENDS:
        return N_("friends");
    case WHO_TILES:
        break;
    }
    return N_("nearby tiles");
}

/* An effect on those whom the one before it reached does not name them again. */
static const char *whom_words(const Entrance *entrance, int index) {
    const BoardEffect *effect = &entrance->effects.items[index];
    if (index == 0 || effect[-1].who != effect->who || effect[-1].within != effect->within ||
        effect->who == WHO_SELF) {
        return recipient_words(effect->who, entrance->parting);
    }
    return effect->who == WHO_FOE || effect->who == WHO_FRIEND ? N_("it") : N_("them");
}

static const char *lead_phrase(EffectKind kind) {
    static const char *const phrases[EFFECT_KIND_COUNT] = {
        [EFFECT_HEAL] = N_("heals {whom}"),
        [EFFECT_HURT] = N_("hurts {whom}"),
        [EFFECT_RANK] = N_("{stat} {change} for {whom}"),
        [EFFECT_STATUS] = N_("{status} for {whom}"),
        [EFFECT_CURE] = N_("cures {whom}"),
        [EFFECT_CONFUSE] = N_("confuses {whom}"),
        [EFFECT_GUARD] = N_("guards {whom}"),
    };
    return phrases[kind] ? phrases[kind] : N_("affects {whom}");
}

static const char *phrase_of(const BoardEffect *effect) {
    switch (effect->kind) {
    case BOARD_LEAD:
        return lead_phrase(effect->on_lead.kind);
    case BOARD_PUSH:
        return effect->by < 0 ? N_("pulls {whom}") : N_("shoves {whom}");
    case BOARD_SWAP:
        return N_("trades places with {whom}");
    case BOARD_GROUND:
        return effect->who == WHO_TILES ? N_("{element} on {whom}") : N_("{element} under {whom}");
    case BOARD_LAY:
        if (effect->who == WHO_SELF) {
            return N_("{terrain} on its own tile");
        }
        return effect->who == WHO_TILES ? N_("{terrain} on {whom}") : N_("{terrain} under {whom}");
    case BOARD_LEAP:
        return N_("leaps over foes and rough ground");
    case BOARD_LURE:
        return N_("draws the next blow");
    case BOARD_ROOT:
        return N_("roots {whom}");
    case BOARD_DAZE:
        return N_("keeps {whom} from reacting");
    case BOARD_COW:
        return N_("no free switch for {whom}");
    case BOARD_PRIME:
        return N_("fills the meter");
    case BOARD_SUMMON:
        return N_("summons help");
    case BOARD_ENCORE:
        return N_("another action for {whom}");
    case BOARD_SPOIL:
        break;
    }
    return N_("empties the meter of {whom}");
}

const char *entrance_gist(Ui *ui, const Rules *rules, const Entrance *entrance) {
    const Catalogue *catalogue = ui_catalogue(ui);
    const char *gist = "";
    for (int i = 0; i < entrance->effects.count; i++) {
        const BoardEffect *effect = &entrance->effects.items[i];
        const char *phrase =
            tr(ui, phrase_of(effect),
               ARGS(TEXT_ARG("whom", tr(ui, whom_words(entrance, i))),
                    TEXT_ARG("stat", tr(ui, stat_names[effect->on_lead.stat])),
                    TEXT_ARG("change", ui_format(ui, "%+d", effect->on_lead.by)),
                    TEXT_ARG("status", tr(ui, status_names[effect->on_lead.status])),
                    TEXT_ARG("element",
                             wording_name(catalogue, rules, SECTION_ELEMENTS, effect->element)),
                    TEXT_ARG("terrain",
                             wording_name(catalogue, rules, SECTION_TERRAIN, effect->terrain))));
        gist = ui_format(ui, "%s%s%s", gist, i > 0 ? ", " : "", phrase);
    }
    return gist;
}
