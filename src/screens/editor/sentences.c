#include "screens/editor/sentences.h"

#include <string.h>

#define MISSING "…"

const char *const any_squad_labels[TEAMS_MAX] = {N_("Any player squad"), N_("Any enemy squad"),
                                                 N_("Any ally squad"), N_("Any rival squad")};

/* In each table a placeholder is the last word of a property's name: {gold} is `do3_gold`. */
static const char *const when_sentences[] = {
    [TRIGGER_ROUND] = N_("Round {round} begins for the team {team}."),
    [TRIGGER_ENTERED] = N_("{who} stops here."),
    [TRIGGER_OUT] = N_("{who} falls."),
    [TRIGGER_HURT] = N_("{who} is down to half HP."),
    [TRIGGER_MOVED] = N_("{who} moves."),
    [TRIGGER_ATTACKED] = N_("{who} attacks."),
    [TRIGGER_SWITCHED] = N_("{who} switches its lead."),
    [TRIGGER_VISITED] = N_("{who} visits {thing}."),
    [TRIGGER_USED] = N_("{who} uses {thing}."),
    [TRIGGER_TALKED] = N_("{who} talks to {listener}."),
    [TRIGGER_DESTROYED] = N_("Terrain here is broken or burnt."),
    [TRIGGER_FLAG] = N_("The flag “{flag}” is set."),
};
KIND_CHECK(when_sentences, TRIGGER_KIND_COUNT);

static const char *const condition_sentences[] = {
    [IF_ALWAYS] = N_("Always"),
    [IF_FLAG] = N_("The flag “{flag}” is set."),
    [IF_NO_FLAG] = N_("The flag “{flag}” is not set."),
    [IF_COUNTER] = N_("The counter “{flag}” {compare} {value}."),
    [IF_SQUAD] = N_("The squad that set it off {compare} {squad}."),
    [IF_FIGHTER] = N_("That squad's lead {compare} {fighter}."),
    [IF_DIFFICULTY] = N_("The difficulty {compare} {difficulty}."),
    [IF_STANDING] = N_("The number of squads in the team {team} {compare} {value}."),
};
KIND_CHECK(condition_sentences, KIND_COUNT(CONDITION_KINDS));

static const char *const action_sentences[] = {
    [DO_NOTHING] = N_("Do nothing"),
    [DO_SPEAK] = N_("Say: “{dialogue}”"),
    [DO_HINT] = N_("Show a hint: “{text}”"),
    [DO_LOOK] = N_("The camera moves to {area}."),
    [DO_BRING] = N_("Bring in {squad}."),
    [DO_MOVE] = N_("{squad}: move to {area}."),
    [DO_REMOVE] = N_("{squad}: leave the board."),
    [DO_ENLIST] = N_("Recruit {squad} for good."),
    [DO_TEAM] = N_("{squad}: join the team {team}."),
    [DO_POSTURE] = N_("{squad}: take the posture “{posture}”."),
    [DO_TILES] = N_("{area} turns into {terrain}."),
    [DO_GOLD] = N_("The player gets {gold} gold."),
    [DO_ITEM] = N_("The player gets {item}."),
    [DO_RECRUIT] = N_("{fighter} joins after the battle, at level {level}."),
    [DO_HEAL] = N_("{squad}: regain {percent}% of full HP."),
    [DO_HURT] = N_("{squad}: lose {percent}% of full HP."),
    [DO_SET] = N_("Set the flag “{flag}” to {value}."),
    [DO_ADD] = N_("Add {value} to the counter “{flag}”."),
    [DO_OBJECTIVE] = N_("The objective becomes “{objective}”."),
    [DO_MUSIC] = N_("The music becomes “{music}”."),
    [DO_WIN] = N_("The player wins."),
    [DO_LOSE] = N_("The player loses."),
};
KIND_CHECK(action_sentences, KIND_COUNT(ACTION_KINDS));

static const char *const star_sentences[] = {
    [STAR_NONE] = N_("None"),
    [STAR_ROUND] = N_("Win by round {round}"),
    [STAR_STANDING] = N_("Keep standing: {area}"),
    [STAR_OPENED] = N_("Open or visit {thing}"),
    [STAR_UNFALLEN] = N_("Let no fighter fall"),
    [STAR_SURVIVES] = N_("Keep {squad} standing"),
    [STAR_FLAG] = N_("Bring the flag “{flag}” to {least}"),
    [STAR_NO_FLAG] = N_("Keep the flag “{flag}” under {least}"),
};
KIND_CHECK(star_sentences, KIND_COUNT(STAR_KINDS));

static const char *choice_words(Ui *ui, Subject subject, FieldId field) {
    return tr(ui, schema_fields[field].choices.labels[field_number(subject, field)]);
}

/* What stands in for an object that the field does not name. */
static const char *no_object_words(Ui *ui, Subject subject, FieldId field) {
    int part = (int)field - (int)schema_fields[field].depends_on;
    if (field == FIELD_WHO) {
        return tr(ui, any_squad_labels[field_number(subject, FIELD_TRIGGER_TEAM)]);
    }
    if (field >= FIELD_STAR) {
        return part == STAR_PART_AREA ? tr(ui, "Every building") : MISSING;
    }
    FieldId whose = schema_fields[field].depends_on + DO_PART_WHOSE;
    return field >= FIELD_DO && part == DO_PART_SQUAD && field_matters(subject, whose)
               ? choice_words(ui, subject, whose)
               : MISSING;
}

/* The start of the first line. */
static const char *opening_words(Ui *ui, const char *text, bool has_speaker) {
    enum { BYTES_MAX = 60 };
    char *start = ui_scratch(ui, BYTES_MAX, 1);
    text_copy(start, BYTES_MAX, text);
    start[strcspn(start, "\r\n")] = 0;
    bool is_cut = strlen(start) < strlen(text);
    const char *words = has_speaker ? dialogue_split(start).text : start;
    return ui_format(ui, "%s%s", words, is_cut || !*words ? MISSING : "");
}

static const char *rule_words(Ui *ui, Subject subject, FieldId field) {
    Section section = schema_fields[field].section;
    Id usual = section == SECTION_TERRAIN ? rules_find(subject.rules, section, "plain") : NONE;
    Id id = field_rule(subject, field, usual);
    return id == NONE ? MISSING : tr(ui, rules_label(subject.rules, section, id)->name);
}

static const char *value_words(Ui *ui, const Draft *draft, Subject subject, FieldId field) {
    switch (schema_fields[field].kind) {
    case KIND_NUMBER:
        return ui_format(ui, "%d", field_number(subject, field));
    case KIND_CHOICE:
        return choice_words(ui, subject, field);
    case KIND_RULE:
        return rule_words(ui, subject, field);
    case KIND_OBJECT: {
        const TiledObject *object = field_object(subject, field);
        return object ? depict_name(ui, draft, object) : no_object_words(ui, subject, field);
    }
    case KIND_TEXT:
    case KIND_DIALOGUE:
    case KIND_RULES:
        break;
    }
    return opening_words(ui, field_text(subject, field),
                         schema_fields[field].kind == KIND_DIALOGUE);
}

const char *sentence_of(Ui *ui, const Draft *draft, int object, FieldId head) {
    Subject subject = draft_subject(draft, object);
    const char *const *sentences = head >= FIELD_STAR ? star_sentences
                                   : head >= FIELD_DO ? action_sentences
                                   : head >= FIELD_IF ? condition_sentences
                                                      : when_sentences;
    Arg args[DO_PARTS + 1] = {0};
    int count = 0;
    for (FieldId field = head + 1; field < FIELD_COUNT && count < DO_PARTS; field++) {
        const Field *about = &schema_fields[field];
        if (about->needs && about->depends_on == head) {
            const char *mark = strchr(about->name, '_');
            args[count++] =
                TEXT_ARG(mark ? mark + 1 : about->name, value_words(ui, draft, subject, field));
        }
    }
    const char *sentence = tr(ui, sentences[field_number(subject, head)], args);
    return head == FIELD_WHEN && field_number(subject, FIELD_REPEATS)
               ? tr(ui, "{sentence} It repeats.", ARGS(TEXT_ARG("sentence", sentence)))
               : sentence;
}
