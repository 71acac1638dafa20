#include "content/scenario/schema.h"

#include "board/battle.h"

#define BIT(index) (1U << (index))
#define OF_MAP BIT(CLASS_MAP)
#define OF_SQUAD BIT(CLASS_SQUAD)
#define OF_BOSS BIT(CLASS_BOSS)
#define OF_PIECE (OF_SQUAD | OF_BOSS)
#define OF_LOCK BIT(CLASS_LOCK)
#define OF_BALLISTA BIT(CLASS_BALLISTA)
#define OF_AREA BIT(CLASS_AREA)
#define OF_TRIGGER BIT(CLASS_TRIGGER)
#define OF_VILLAGE BIT(CLASS_VILLAGE)
#define OF_SITE (OF_VILLAGE | BIT(CLASS_LEVER))
#define OF_THING (OF_LOCK | OF_SITE)
#define OF_ANY (BIT(OBJECT_CLASS_COUNT) - 1)

#define NUMBER(usual, low, high)                                                                   \
    .kind = KIND_NUMBER, .fallback = (usual), .least = (low), .most = (high)
#define CHOICE(ids, labels) .kind = KIND_CHOICE, .choices = {ids, labels, COUNT_OF(labels)}
#define RULE(of) .kind = KIND_RULE, .section = (of)
#define RULES(of, limit) .kind = KIND_RULES, .section = (of), .most = (limit)
#define OBJECT(classes) .kind = KIND_OBJECT, .targets = (classes)
#define ONLY_IF(field, bits) .depends_on = (field), .needs = (bits)
#define ONLY_WITH(field) ONLY_IF(field, BIT(true))

/* clang-format off */
#define OF_MEMBER(slot) OF_SQUAD, ONLY_WITH(FIELD_MEMBER + (slot))
#define MEMBER_FIELDS(slot, digit)                                                                 \
    [FIELD_MEMBER + (slot)] = {"member" digit, N_("Fighter"), OF_SQUAD, RULE(SECTION_FIGHTERS)},   \
    [FIELD_MEMBER_LEVEL + (slot)] = {"level" digit, N_("Level"), OF_MEMBER(slot),                  \
                                     NUMBER(LEVEL_DEFAULT, 1, LEVEL_MAX)},                         \
    [FIELD_MOVES + (slot)] = {"moves" digit, N_("Moves"), OF_MEMBER(slot),                         \
                              RULES(SECTION_MOVES, MOVE_SLOTS)},                                   \
    [FIELD_ITEM + (slot)] = {"item" digit, N_("Item"), OF_MEMBER(slot), RULE(SECTION_ITEMS)},      \
    [FIELD_ABILITY + (slot)] = {"ability" digit, N_("Ability"), OF_MEMBER(slot),                   \
                                RULE(SECTION_ABILITIES)},                                          \
    [FIELD_TALENTS + (slot)] = {"talents" digit, N_("Talents"), OF_MEMBER(slot),                   \
                                RULES(SECTION_TALENTS, TALENTS_MAX)}

#define FLAG_VALUE(usual) NUMBER(usual, -FLAG_VALUE_MAX, FLAG_VALUE_MAX)
#define TEAM_CHOICE(usual) CHOICE(team_ids, team_names), .fallback = (usual)
/* A detail of the clause whose kind is the field `head`, for the kinds that have these `bits`. */
#define PART(head, part, name, label, owners, bits, ...)                                           \
    [(head) + (part)] = {name, label, owners, ONLY_IF(head, bits), __VA_ARGS__}

#define IF_PART(n, part, name, label, bits, ...)                                                   \
    PART(FIELD_IF + ((n) - 1) * IF_PARTS, part, "if" #n "_" name, label, OF_TRIGGER, bits,         \
         __VA_ARGS__)
#define CONDITION_FIELDS(n)                                                                        \
    [FIELD_IF + ((n) - 1) * IF_PARTS] = {"if" #n, N_("If"), OF_TRIGGER,                            \
                                         CHOICE(condition_ids, condition_labels)},                 \
    IF_PART(n, IF_PART_FLAG, "flag", N_("Flag"), BIT(IF_FLAG) | BIT(IF_NO_FLAG) | BIT(IF_COUNTER), \
            .kind = KIND_TEXT),                                                                    \
    IF_PART(n, IF_PART_SQUAD, "squad", N_("Squad"), BIT(IF_SQUAD), OBJECT(OF_PIECE)),              \
    IF_PART(n, IF_PART_FIGHTER, "fighter", N_("Fighter"), BIT(IF_FIGHTER), RULE(SECTION_FIGHTERS)),\
    IF_PART(n, IF_PART_TEAM, "team", N_("Team"), BIT(IF_STANDING), TEAM_CHOICE(TEAM_ENEMY)),       \
    IF_PART(n, IF_PART_COMPARE, "compare", N_("Comparison"),                                       \
            ~(BIT(IF_ALWAYS) | BIT(IF_FLAG) | BIT(IF_NO_FLAG)),                                    \
            CHOICE(comparison_ids, comparison_labels)),                                            \
    IF_PART(n, IF_PART_VALUE, "value", N_("Value"), BIT(IF_COUNTER) | BIT(IF_STANDING),            \
            FLAG_VALUE(1)),                                                                        \
    IF_PART(n, IF_PART_DIFFICULTY, "difficulty", N_("Difficulty"), BIT(IF_DIFFICULTY),             \
            CHOICE(difficulty_ids, difficulty_names), .fallback = DIFFICULTY_NORMAL)

#define DO_ON_TARGETS                                                                              \
    (BIT(DO_MOVE) | BIT(DO_REMOVE) | BIT(DO_TEAM) | BIT(DO_POSTURE) | BIT(DO_HEAL) | BIT(DO_HURT))
#define DO_HEAD(n) (FIELD_DO + ((n) - 1) * DO_PARTS)
#define DO_PART(n, part, name, label, bits, ...)                                                   \
    PART(DO_HEAD(n), part, "do" #n "_" name, label, OF_TRIGGER, bits, __VA_ARGS__)
#define ACTION_FIELDS(n)                                                                           \
    [DO_HEAD(n)] = {"do" #n, N_("Then"), OF_TRIGGER, CHOICE(action_ids, action_labels)},           \
    DO_PART(n, DO_PART_DIALOGUE, "dialogue", N_("Dialogue"), BIT(DO_SPEAK), .kind = KIND_DIALOGUE),\
    DO_PART(n, DO_PART_SQUAD, "squad", N_("Squad"), DO_ON_TARGETS | BIT(DO_BRING) | BIT(DO_ENLIST),\
            OBJECT(OF_PIECE)),                                                                     \
    DO_PART(n, DO_PART_WHOSE, "whose", N_("Team"), DO_ON_TARGETS, CHOICE(whose_ids, whose_labels), \
            .yields_to = DO_HEAD(n) + DO_PART_SQUAD),                                              \
    DO_PART(n, DO_PART_OBJECTIVE, "objective", N_("Objective"), BIT(DO_OBJECTIVE),                 \
            .kind = KIND_CHOICE, .choices = {objective_ids, objective_labels, OBJECTIVE_BEACONS}), \
    DO_PART(n, DO_PART_AREA, "area", N_("Place"),                                                  \
            BIT(DO_LOOK) | BIT(DO_MOVE) | BIT(DO_TILES) | BIT(DO_OBJECTIVE), OBJECT(OF_ANY)),      \
    DO_PART(n, DO_PART_TEAM, "team", N_("Team"), BIT(DO_TEAM), TEAM_CHOICE(TEAM_ALLY)),            \
    DO_PART(n, DO_PART_POSTURE, "posture", N_("Posture"), BIT(DO_POSTURE),                         \
            CHOICE(posture_ids, posture_labels)),                                                  \
    DO_PART(n, DO_PART_TERRAIN, "terrain", N_("Into"), BIT(DO_TILES), RULE(SECTION_TERRAIN)),      \
    DO_PART(n, DO_PART_LASTING, "lasting", N_("Lasts"), BIT(DO_TILES),                             \
            CHOICE(truth_ids, lasting_labels)),                                                   \
    DO_PART(n, DO_PART_GOLD, "gold", N_("Gold"), BIT(DO_GOLD), NUMBER(100, 1, AMOUNT_MAX)),        \
    DO_PART(n, DO_PART_ITEM, "item", N_("Item"), BIT(DO_ITEM), RULE(SECTION_ITEMS)),               \
    DO_PART(n, DO_PART_FIGHTER, "fighter", N_("Fighter"), BIT(DO_RECRUIT), RULE(SECTION_FIGHTERS)),\
    DO_PART(n, DO_PART_LEVEL, "level", N_("Level"), BIT(DO_RECRUIT),                               \
            NUMBER(LEVEL_DEFAULT, 1, LEVEL_MAX)),                                                  \
    DO_PART(n, DO_PART_PERCENT, "percent", N_("Percent of HP"), BIT(DO_HEAL) | BIT(DO_HURT),       \
            NUMBER(50, 1, 100)),                                                                   \
    DO_PART(n, DO_PART_FLAG, "flag", N_("Flag"), BIT(DO_SET) | BIT(DO_ADD), .kind = KIND_TEXT),    \
    DO_PART(n, DO_PART_VALUE, "value", N_("Value"), BIT(DO_SET) | BIT(DO_ADD), FLAG_VALUE(1)),     \
    DO_PART(n, DO_PART_ROUNDS, "rounds", N_("Extra rounds"), BIT(DO_OBJECTIVE),                    \
            NUMBER(0, -ROUND_LIMIT_MAX, ROUND_LIMIT_MAX)),                                         \
    DO_PART(n, DO_PART_MUSIC, "music", N_("Music"), BIT(DO_MUSIC), CHOICE(tune_ids, tune_labels),  \
            .fallback = TUNE_BOSS),                                                                \
    DO_PART(n, DO_PART_TEXT, "text", N_("Own words"),                                              \
            BIT(DO_HINT) | BIT(DO_OBJECTIVE) | BIT(DO_WIN) | BIT(DO_LOSE), .kind = KIND_TEXT)

#define STARS_OF_FLAG (BIT(STAR_FLAG) | BIT(STAR_NO_FLAG))
#define STAR_PART(n, part, name, label, bits, ...)                                                 \
    PART(FIELD_STAR + ((n) - 1) * STAR_PARTS, part, "star" #n "_" name, label, OF_MAP, bits,       \
         __VA_ARGS__)
#define STAR_FIELDS(n)                                                                             \
    [FIELD_STAR + ((n) - 1) * STAR_PARTS] = {"star" #n, N_("Star"), OF_MAP,                        \
                                             CHOICE(star_ids, star_labels)},                       \
    STAR_PART(n, STAR_PART_ROUND, "round", N_("Round"), BIT(STAR_ROUND),                           \
              NUMBER(10, 1, ROUND_LIMIT_MAX)),                                                     \
    STAR_PART(n, STAR_PART_AREA, "area", N_("Place"), BIT(STAR_STANDING), OBJECT(OF_AREA)),        \
    STAR_PART(n, STAR_PART_THING, "thing", N_("Thing"), BIT(STAR_OPENED), OBJECT(OF_THING)),       \
    STAR_PART(n, STAR_PART_SQUAD, "squad", N_("Squad"), BIT(STAR_SURVIVES), OBJECT(OF_PIECE)),     \
    STAR_PART(n, STAR_PART_FLAG, "flag", N_("Flag"), STARS_OF_FLAG, .kind = KIND_TEXT),            \
    STAR_PART(n, STAR_PART_LEAST, "least", N_("At least"), STARS_OF_FLAG,                          \
              NUMBER(1, 1, FLAG_VALUE_MAX)),                                                       \
    STAR_PART(n, STAR_PART_TEXT, "text", N_("Own words"), ~BIT(STAR_NONE), .kind = KIND_TEXT)
/* clang-format on */

enum {
    AMOUNT_MAX = 9999,
    BALLISTA_RANGE_MAX = 20,
    BALLISTA_DAMAGE_MAX = 999,
};

const char *const object_class_ids[OBJECT_CLASS_COUNT] = {
    [CLASS_SQUAD] = "squad",       [CLASS_BOSS] = "boss",       [CLASS_LOCK] = "lock",
    [CLASS_BALLISTA] = "ballista", [CLASS_AREA] = "area",       [CLASS_TRIGGER] = "trigger",
    [CLASS_BEACON] = "beacon",     [CLASS_VILLAGE] = "village", [CLASS_LEVER] = "lever"};

#define SETTINGS(X)                                                                                \
    X(SETTING_MEADOW, "meadow", N_("Meadow"))                                                      \
    X(SETTING_FROST, "frost", N_("Frost"))                                                         \
    X(SETTING_EMBER, "ember", N_("Ember"))
static const char *const setting_ids[] = {SETTINGS(KIND_ID)};
static const char *const setting_labels[] = {SETTINGS(KIND_NAME)};
static const char *const lock_ids[] = {[FIXTURE_CHEST] = "chest", [FIXTURE_GATE] = "gate"};
static const char *const lock_labels[] = {
    [FIXTURE_CHEST] = N_("Chest"), [FIXTURE_GATE] = N_("Gate")};
static const char *const picture_ids[] = {"village", "oven", "valve"};
static const char *const picture_labels[] = {N_("The usual"), N_("Oven"), N_("Valve")};
static const char *const lasting_labels[] = {N_("As usual"), N_("For good")};
static const char *const posture_labels[] = {POSTURES(KIND_NAME)};
static const char *const attendance_ids[] = {ATTENDANCES(KIND_ID)};
static const char *const attendance_labels[] = {ATTENDANCES(KIND_NAME)};
static const char *const trigger_labels[] = {TRIGGER_KINDS(KIND_NAME)};
static const char *const truth_ids[] = {"false", "true"};
static const char *const repeat_labels[] = {N_("Once"), N_("Every time")};
static const char *const condition_ids[] = {CONDITION_KINDS(KIND_ID)};
static const char *const condition_labels[] = {CONDITION_KINDS(KIND_NAME)};
static const char *const comparison_ids[] = {COMPARISONS(KIND_ID)};
static const char *const comparison_labels[] = {COMPARISONS(KIND_NAME)};
static const char *const action_ids[] = {ACTION_KINDS(KIND_ID)};
static const char *const action_labels[] = {ACTION_KINDS(KIND_NAME)};
static const char *const tune_ids[] = {TUNES(KIND_ID)};
static const char *const tune_labels[] = {TUNES(KIND_NAME)};
static const char *const star_ids[] = {STAR_KINDS(KIND_ID)};
static const char *const star_labels[] = {STAR_KINDS(KIND_NAME)};
static const char *const whose_ids[] = {"cause", TEAMS(KIND_ID)};
static const char *const whose_labels[] = {N_("The squad that set it off"),
                                           N_("All the player's squads"), N_("All enemy squads"),
                                           N_("All ally squads"), N_("All rival squads")};
KIND_CHECK(whose_labels, 1 + TEAMS_MAX);
static const char *const side_ids[] = {
    [TEAM_PLAYER] = "player", [TEAM_ENEMY] = "enemy", [SIDE_OWN] = "own"};
static const char *const side_labels[] = {
    [TEAM_PLAYER] = N_("Player"), [TEAM_ENEMY] = N_("Enemy"), [SIDE_OWN] = N_("Nobody")};

static const char *const objective_labels[] = {
    [OBJECTIVE_ROUT] = N_("Rout the enemy"),
    [OBJECTIVE_BOSS] = N_("Defeat the boss"),
    [OBJECTIVE_SEIZE] = N_("Seize the goal"),
    [OBJECTIVE_SURVIVE] = N_("Survive"),
    [OBJECTIVE_ESCAPE] = N_("Escape through the goal"),
    [OBJECTIVE_PROTECT] = N_("Protect a squad"),
    [OBJECTIVE_BEACONS] = N_("Hold the beacons"),
};
KIND_CHECK(objective_labels, OBJECTIVE_COUNT);

const Field schema_fields[FIELD_COUNT] = {
    [FIELD_NAME] = {"name", N_("Title"), OF_MAP, .kind = KIND_TEXT},
    [FIELD_DESCRIPTION] = {"description", N_("Description"), OF_MAP, .kind = KIND_TEXT},
    [FIELD_SETTING] = {"setting", N_("Setting"), OF_MAP, CHOICE(setting_ids, setting_labels)},
    [FIELD_OBJECTIVE] = {"objective", N_("Objective"), OF_MAP,
                         CHOICE(objective_ids, objective_labels)},
    [FIELD_OBJECTIVE_TEXT] = {"objective_text", N_("Own words"), OF_MAP, .kind = KIND_TEXT},
    [FIELD_ROUNDS] = {"rounds", N_("Round limit"), OF_MAP,
                      NUMBER(ROUND_LIMIT_DEFAULT, 1, ROUND_LIMIT_MAX)},
    [FIELD_POINTS] = {"points", N_("Points to win"), OF_MAP,
                      NUMBER(BEACON_POINTS_DEFAULT, 1, BEACON_POINTS_MAX),
                      ONLY_IF(FIELD_OBJECTIVE, BIT(OBJECTIVE_BEACONS))},
    [FIELD_HEAD_START] = {"head_start", N_("Head start"), OF_MAP,
                          NUMBER(HEAD_START_DEFAULT, 0, BEACON_POINTS_MAX),
                          ONLY_IF(FIELD_OBJECTIVE, BIT(OBJECTIVE_BEACONS))},
    [FIELD_GOAL] = {"goal", N_("Goal"), OF_MAP, OBJECT(OF_AREA),
                    ONLY_IF(FIELD_OBJECTIVE,
                            BIT(OBJECTIVE_SEIZE) | BIT(OBJECTIVE_ESCAPE) | BIT(OBJECTIVE_PROTECT))},
    [FIELD_WARD] = {"ward", N_("Protect"), OF_MAP, OBJECT(OF_PIECE)},
    [FIELD_START] = {"start", N_("Start tiles"), OF_MAP, OBJECT(OF_AREA)},
    [FIELD_ALLY_SIDE] = {"ally_side", N_("Ally helps"), OF_MAP, CHOICE(side_ids, side_labels)},
    [FIELD_RIVAL_SIDE] = {"rival_side", N_("Rival helps"), OF_MAP, CHOICE(side_ids, side_labels),
                          .fallback = SIDE_OWN},
    [FIELD_RELICS] = {"relics", N_("Relics"), OF_MAP, RULES(SECTION_RELICS, RELICS_MAX)},
    [FIELD_ENEMY_RELICS] = {"enemy_relics", N_("Foes' relics"), OF_MAP,
                            RULES(SECTION_RELICS, RELICS_MAX)},
    [FIELD_MODS] = {"mods", N_("Needs mods"), OF_MAP, .kind = KIND_TEXT},

    [FIELD_BOSS] = {"boss", N_("Boss"), OF_BOSS, RULE(SECTION_BOSSES)},
    [FIELD_BOSS_TEAM] = {"team", N_("Team"), OF_BOSS, CHOICE(team_ids, team_names),
                         .fallback = TEAM_ENEMY},
    [FIELD_TEAM] = {"team", N_("Team"), OF_SQUAD, CHOICE(team_ids, team_names)},
    [FIELD_LEVEL] = {"level", N_("Level"), OF_PIECE, NUMBER(LEVEL_DEFAULT, 1, LEVEL_MAX)},
    MEMBER_FIELDS(0, "1"),
    MEMBER_FIELDS(1, "2"),
    MEMBER_FIELDS(2, "3"),
    [FIELD_POSTURE] = {"posture", N_("Posture"), OF_PIECE, CHOICE(posture_ids, posture_labels)},
    [FIELD_POST] = {"post", N_("Post"), OF_SQUAD, OBJECT(OF_AREA),
                    ONLY_IF(FIELD_POSTURE, BIT(POSTURE_GUARD))},
    [FIELD_ARRIVES] = {"arrives", N_("Arrives"), OF_PIECE, OBJECT(OF_TRIGGER)},
    [FIELD_DIFFICULTY] = {"difficulty", N_("Difficulty"), OF_PIECE,
                          CHOICE(attendance_ids, attendance_labels)},

    [FIELD_SITE_TITLE] = {"title", N_("Title"), OF_SITE, .kind = KIND_TEXT},
    [FIELD_SITE_DESCRIPTION] = {"description", N_("Description"), OF_THING, .kind = KIND_TEXT},
    [FIELD_SITE_PICTURE] = {"picture", N_("Picture"), OF_SITE, CHOICE(picture_ids, picture_labels)},

    [FIELD_LOCK_KIND] = {"kind", N_("Kind"), OF_LOCK, CHOICE(lock_ids, lock_labels)},
    [FIELD_LENGTH] = {"length", N_("Letters"), OF_LOCK,
                      NUMBER(LOCK_LENGTH_DEFAULT, WORD_LENGTH_MIN, WORD_LENGTH_MAX)},
    [FIELD_WORD] = {"word", N_("Own word"), OF_LOCK, .kind = KIND_TEXT},
    [FIELD_GOLD] = {"gold", N_("Gold"), OF_LOCK | OF_VILLAGE, NUMBER(0, 0, AMOUNT_MAX),
                    ONLY_IF(FIELD_LOCK_KIND, BIT(FIXTURE_CHEST))},
    [FIELD_LOOT] = {"item", N_("Item"), OF_LOCK | OF_VILLAGE, RULE(SECTION_ITEMS),
                    ONLY_IF(FIELD_LOCK_KIND, BIT(FIXTURE_CHEST))},
    [FIELD_HP] = {"hp", N_("HP"), OF_LOCK, NUMBER(GATE_HP_DEFAULT, 1, AMOUNT_MAX),
                  ONLY_IF(FIELD_LOCK_KIND, BIT(FIXTURE_GATE))},

    [FIELD_RANGE] = {"range", N_("Range"), OF_BALLISTA,
                     NUMBER(BALLISTA_RANGE_DEFAULT, 1, BALLISTA_RANGE_MAX)},
    [FIELD_DAMAGE] = {"damage", N_("Damage"), OF_BALLISTA,
                      NUMBER(BALLISTA_DAMAGE_DEFAULT, 1, BALLISTA_DAMAGE_MAX)},
    [FIELD_GATE_WIDTH] = {"gate_width", N_("Target width"), OF_BALLISTA,
                          NUMBER(GATE_WIDTH_DEFAULT, GATE_WIDTH_MIN, GATE_WIDTH_MAX)},
    [FIELD_GATE_SPEED] = {"gate_speed", N_("Target speed"), OF_BALLISTA,
                          NUMBER(GATE_SPEED_DEFAULT, GATE_SPEED_MIN, GATE_SPEED_MAX)},

    [FIELD_WHEN] = {"when", N_("When"), OF_TRIGGER, CHOICE(trigger_kind_ids, trigger_labels)},
    [FIELD_TRIGGER_TEAM] = {"team", N_("Team"), OF_TRIGGER, CHOICE(team_ids, team_names),
                            ONLY_IF(FIELD_WHEN, ~(BIT(TRIGGER_DESTROYED) | BIT(TRIGGER_FLAG))),
                            .yields_to = FIELD_WHO},
    [FIELD_ROUND] = {"round", N_("Round"), OF_TRIGGER, NUMBER(1, 1, ROUND_LIMIT_MAX),
                     ONLY_IF(FIELD_WHEN, BIT(TRIGGER_ROUND))},
    [FIELD_WHO] = {"who", N_("Squad"), OF_TRIGGER, OBJECT(OF_PIECE),
                   ONLY_IF(FIELD_WHEN,
                           ~(BIT(TRIGGER_ROUND) | BIT(TRIGGER_DESTROYED) | BIT(TRIGGER_FLAG)))},
    [FIELD_THING] = {"thing", N_("Thing"), OF_TRIGGER, OBJECT(OF_THING),
                     ONLY_IF(FIELD_WHEN, BIT(TRIGGER_VISITED) | BIT(TRIGGER_USED))},
    [FIELD_LISTENER] = {"listener", N_("Talks to"), OF_TRIGGER, OBJECT(OF_PIECE),
                        ONLY_IF(FIELD_WHEN, BIT(TRIGGER_TALKED))},
    [FIELD_FLAG] = {"flag", N_("Flag"), OF_TRIGGER, .kind = KIND_TEXT,
                    ONLY_IF(FIELD_WHEN, BIT(TRIGGER_FLAG))},
    [FIELD_REPEATS] = {"repeats", N_("Fires"), OF_TRIGGER, CHOICE(truth_ids, repeat_labels)},
    [FIELD_EVERY] = {"every", N_("Rounds apart"), OF_TRIGGER, NUMBER(1, 1, ROUND_LIMIT_MAX),
                     ONLY_IF(FIELD_WHEN, BIT(TRIGGER_ROUND))},
    [FIELD_DIALOGUE] = {"dialogue", N_("Dialogue"), OF_TRIGGER, .kind = KIND_DIALOGUE},
    [FIELD_HINT] = {"hint", N_("Hint"), OF_TRIGGER, .kind = KIND_TEXT},
    [FIELD_CHANGE] = {"change", N_("Changes tiles"), OF_TRIGGER, OBJECT(OF_AREA)},
    [FIELD_TERRAIN] = {"terrain", N_("Into"), OF_TRIGGER, RULE(SECTION_TERRAIN),
                       ONLY_WITH(FIELD_CHANGE)},
    CONDITION_FIELDS(1),
    CONDITION_FIELDS(2),
    CONDITION_FIELDS(3),
    CONDITION_FIELDS(4),
    ACTION_FIELDS(1),
    ACTION_FIELDS(2),
    ACTION_FIELDS(3),
    ACTION_FIELDS(4),
    ACTION_FIELDS(5),
    ACTION_FIELDS(6),
    ACTION_FIELDS(7),
    ACTION_FIELDS(8),
    ACTION_FIELDS(9),
    ACTION_FIELDS(10),
    ACTION_FIELDS(11),
    ACTION_FIELDS(12),
    STAR_FIELDS(1),
    STAR_FIELDS(2),
    STAR_FIELDS(3),
};

const char *const schema_help[FIELD_COUNT] = {
    [FIELD_OBJECTIVE_TEXT] =
        N_("What the top bar calls the objective, as when a trigger wins the battle."),
    [FIELD_ROUNDS] = N_("The battle ends after this round. With Survive, lasting that long wins."),
    [FIELD_HEAD_START] = N_("The points that the enemy begins with, to make up for moving second."),
    [FIELD_WARD] = N_("If this squad falls, the battle is lost, whatever the objective."),
    [FIELD_START] = N_("An area in which a campaign lets the player place squads."),
    [FIELD_ALLY_SIDE] = N_("Whose side the green team is on, if the map has one."),
    [FIELD_RIVAL_SIDE] = N_("Whose side the yellow team is on, if the map has one."),
    [FIELD_RELICS] = N_("They act on every squad of the player's."),
    [FIELD_ENEMY_RELICS] = N_("They act on every squad and boss of the red team."),
    [FIELD_MODS] = N_("Their names, with commas between. Saving adds those that the map uses."),
    [FIELD_ARRIVES] = N_("Choose a trigger to make this a reinforcement that comes when it fires."),
    [FIELD_DIFFICULTY] = N_("The difficulties on which this piece takes part."),
    [FIELD_POSTURE] = N_("How the computer plays this piece."),
    [FIELD_SITE_DESCRIPTION] = N_("What using it does, or what must be done first."),
    [FIELD_LENGTH] = N_("The length of the word that opens the lock. A longer one is harder."),
    [FIELD_GATE_WIDTH] = N_("Bolts must pass through a moving gate. A wider one is easier to hit."),
    [FIELD_GATE_SPEED] =
        N_("Bolts must pass through a moving gate. A slower one is easier to hit."),
    [FIELD_WHO] = N_("Only this squad sets the trigger off."),
    [FIELD_HINT] = N_("Advice that stays on screen until another trigger brings some."),
    [FIELD_CHANGE] = N_("An area whose terrain changes when the trigger fires."),
};

bool field_is_flag(FieldId field) {
    int part = (int)field - (int)schema_fields[field].depends_on;
    return field >= FIELD_STAR ? part == STAR_PART_FLAG
           : field >= FIELD_DO ? part == DO_PART_FLAG
           : field >= FIELD_IF ? part == IF_PART_FLAG
                               : field == FIELD_FLAG;
}
