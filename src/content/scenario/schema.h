/* The classes of a map's objects, and their properties. The loader and the editor's forms are both
 * driven by this one table. docs/making-maps.md describes it for map makers. */
#pragma once

#include "board/scenario.h"

enum { LEVEL_DEFAULT = 10 };

/* A third or fourth team is on the side of TEAM_PLAYER or TEAM_ENEMY, or else has this. */
enum { SIDE_OWN = 2 };

/* As an item or an ability, this takes away the fighter's own. */
#define VALUE_NONE "none"

typedef enum ObjectClass {
    CLASS_SQUAD,
    CLASS_BOSS,
    CLASS_LOCK,
    CLASS_BALLISTA,
    CLASS_AREA,
    CLASS_TRIGGER,
    CLASS_BEACON,
    CLASS_VILLAGE,
    CLASS_LEVER,
    OBJECT_CLASS_COUNT,
    CLASS_MAP = OBJECT_CLASS_COUNT /* the map's own properties */
} ObjectClass;

/* A trigger's conditions and actions and a map's stars are numbered clauses. Each has a field for
 * its kind, such as `do2`, and then one for each detail, such as `do2_gold`. These are their places
 * after the first. */
enum {
    IF_PART_FLAG = 1,
    IF_PART_SQUAD,
    IF_PART_FIGHTER,
    IF_PART_TEAM,
    IF_PART_COMPARE,
    IF_PART_VALUE,
    IF_PART_DIFFICULTY,
    IF_PARTS
};
enum {
    DO_PART_DIALOGUE = 1,
    DO_PART_SQUAD,
    DO_PART_WHOSE,
    DO_PART_OBJECTIVE,
    DO_PART_AREA,
    DO_PART_TEAM,
    DO_PART_POSTURE,
    DO_PART_TERRAIN,
    DO_PART_LASTING,
    DO_PART_GOLD,
    DO_PART_ITEM,
    DO_PART_FIGHTER,
    DO_PART_LEVEL,
    DO_PART_PERCENT,
    DO_PART_FLAG,
    DO_PART_VALUE,
    DO_PART_ROUNDS,
    DO_PART_MUSIC,
    DO_PART_TEXT,
    DO_PARTS
};
enum {
    STAR_PART_ROUND = 1,
    STAR_PART_AREA,
    STAR_PART_THING,
    STAR_PART_SQUAD,
    STAR_PART_FLAG,
    STAR_PART_LEAST,
    STAR_PART_TEXT,
    STAR_PARTS
};

/* In the order in which the editor shows them. */
typedef enum FieldId {
    FIELD_NAME,
    FIELD_DESCRIPTION,
    FIELD_SETTING,
    FIELD_OBJECTIVE,
    FIELD_OBJECTIVE_TEXT,
    FIELD_ROUNDS,
    FIELD_POINTS,
    FIELD_HEAD_START,
    FIELD_GOAL,
    FIELD_WARD,
    FIELD_START,
    FIELD_ALLY_SIDE,
    FIELD_RIVAL_SIDE,
    FIELD_RELICS,
    FIELD_ENEMY_RELICS,
    FIELD_MODS,
    FIELD_BOSS,
    FIELD_BOSS_TEAM,
    FIELD_TEAM,
    FIELD_LEVEL,
    FIELD_ARRIVES,
    FIELD_DIFFICULTY,
    FIELD_POSTURE,
    FIELD_POST,
    FIELD_MEMBER, /* add a member's slot to this, or to one of the next five */
    FIELD_MEMBER_LEVEL = FIELD_MEMBER + SQUAD_SIZE,
    FIELD_MOVES = FIELD_MEMBER_LEVEL + SQUAD_SIZE,
    FIELD_ITEM = FIELD_MOVES + SQUAD_SIZE,
    FIELD_ABILITY = FIELD_ITEM + SQUAD_SIZE,
    FIELD_TALENTS = FIELD_ABILITY + SQUAD_SIZE,
    FIELD_SITE_TITLE = FIELD_TALENTS + SQUAD_SIZE,
    FIELD_SITE_DESCRIPTION,
    FIELD_SITE_PICTURE,
    FIELD_LOCK_KIND,
    FIELD_LENGTH,
    FIELD_WORD,
    FIELD_GOLD,
    FIELD_LOOT,
    FIELD_HP,
    FIELD_RANGE,
    FIELD_DAMAGE,
    FIELD_GATE_WIDTH,
    FIELD_GATE_SPEED,
    FIELD_WHEN,
    FIELD_TRIGGER_TEAM,
    FIELD_ROUND,
    FIELD_WHO,
    FIELD_THING,
    FIELD_LISTENER,
    FIELD_FLAG,
    FIELD_REPEATS,
    FIELD_EVERY,
    FIELD_DIALOGUE,
    FIELD_HINT,
    FIELD_CHANGE,
    FIELD_TERRAIN,
    FIELD_IF,
    FIELD_DO = FIELD_IF + CONDITIONS_MAX * IF_PARTS,
    FIELD_STAR = FIELD_DO + ACTIONS_MAX * DO_PARTS,
    FIELD_COUNT = FIELD_STAR + STARS_MAX * STAR_PARTS
} FieldId;

typedef struct Clauses {
    FieldId first;
    int parts;
    int most;
} Clauses;

#define CONDITION_CLAUSES ((Clauses){FIELD_IF, IF_PARTS, CONDITIONS_MAX})
#define ACTION_CLAUSES ((Clauses){FIELD_DO, DO_PARTS, ACTIONS_MAX})
#define STAR_CLAUSES ((Clauses){FIELD_STAR, STAR_PARTS, STARS_MAX})

/* The field that holds its kind, which is 0 where the clause is unused. */
static inline FieldId clause_field(Clauses clauses, int index) {
    return clauses.first + index * clauses.parts;
}

typedef enum FieldKind {
    KIND_TEXT,
    KIND_DIALOGUE,
    KIND_NUMBER,
    KIND_CHOICE,
    KIND_RULE,  /* an id in a section of the rules */
    KIND_RULES, /* up to `most` such ids, with commas between */
    KIND_OBJECT,
} FieldKind;

typedef struct FieldChoices {
    const char *const *ids;
    const char *const *labels; /* to be translated */
    int count;
} FieldChoices;

typedef struct Field {
    const char *name;
    const char *label; /* to be translated */
    unsigned owners;   /* a bit for each ObjectClass that has it */
    FieldKind kind;
    int fallback; /* a number, or the index of a choice */
    int least;
    int most;
    FieldChoices choices;
    Section section;
    unsigned targets; /* a bit for each ObjectClass that it may refer to */
    /* Unless `needs` is 0, it applies only if `needs` has the bit for the value of `depends_on`.
     * That value is the index of a choice, and for other kinds whether the field is filled in. */
    FieldId depends_on;
    unsigned needs;
    FieldId yields_to; /* unless 0, a field that leaves this one no effect by naming an object */
} Field;

extern const Field schema_fields[FIELD_COUNT];
/* Help for a field whose label does not say enough, to be translated. Null for the others. */
extern const char *const schema_help[FIELD_COUNT];
extern const char *const object_class_ids[OBJECT_CLASS_COUNT];

static inline bool field_is_of_member(FieldId field) {
    return field >= FIELD_MEMBER && field < FIELD_TALENTS + SQUAD_SIZE;
}

static inline bool field_is_of_clause(FieldId field) {
    return field >= FIELD_IF;
}

/* One of these plays only if it gives something, or a trigger or a star names it. Otherwise it may
 * be the maker's own scenery. */
static inline bool class_is_site(int class) {
    return class == CLASS_VILLAGE || class == CLASS_LEVER;
}

/* Whether its text is a flag's name. */
bool field_is_flag(FieldId field);

static inline bool field_belongs_to(FieldId field, ObjectClass owner) {
    return schema_fields[field].owners >> owner & 1;
}
