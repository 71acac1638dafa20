/* The schema of the rules: every key of every entry, with its limits, its default, its place in
 * the structs of combat/rules.h and its words for a form. The reader, the writer and the editor's
 * forms are all made from these tables.
 *
 * A record is a JSON object and the struct that it is read into. Its fields are read in order, so
 * one may depend on those before it. */
#pragma once

#include "content/json.h"

typedef enum RuleKind {
    RULE_TEXT,
    RULE_PARAGRAPH,
    RULE_ART,    /* a picture's bare name */
    RULE_COLOUR, /* "#rrggbb" */
    RULE_FLAG,
    RULE_NUMBER,
    RULE_SHARE,   /* [numerator, denominator] */
    RULE_CHOICE,  /* one of `names` */
    RULE_CHOICES, /* a list of `names`, read into an array of Ids */
    RULE_SET,     /* a list of `names`, read into a bit for each */
    RULE_TABLE,   /* an object from `names` to a `value`, read into an array */
    RULE_PART,    /* has no key: the fields of `record` stand in the same object */
    RULE_GROUP,   /* one `record` */
    RULE_LIST,    /* a list of `record`s */
    RULE_STATES,  /* an object of `record`s, under ids that the entry's tables may name */
} RuleKind;

typedef enum RuleNeed {
    RULE_OPTIONAL,
    RULE_REQUIRED,
    RULE_IDLE,    /* it is read, but changes nothing here, so it is neither shown nor written */
    RULE_REFUSED, /* giving it here is an error */
} RuleNeed;

/* A member of a struct. With all zeros, the value is stored only by the field's `keep`. */
typedef struct RulePlace {
    size_t offset;
    size_t size;
} RulePlace;

/* NOLINTNEXTLINE(bugprone-sizeof-expression): the member may be a pointer */
#define PLACE(Type, member)                                                                        \
    { offsetof(Type, member), sizeof(((Type *)0)->member) }

typedef enum RuleNameSource { NAMES_LISTED, NAMES_OF_SECTION, NAMES_OF_STATES } RuleNameSource;

/* What a choice is among. rule_field_in fills in all but the labels of those that are not listed.
 */
typedef struct RuleNames {
    const char *noun; /* for errors */
    const char *const *ids;
    const char *const *labels;
    int count;
    int first; /* those before it cannot be named */
    RuleNameSource source;
    Section section;
} RuleNames;

#define NAMES(noun, ids, labels)                                                                   \
    { (noun), (ids), (labels), .count = COUNT_OF(ids) }
#define NAMES_IN(which)                                                                            \
    { .source = NAMES_OF_SECTION, .section = (which) }

typedef struct RuleScope RuleScope;
typedef struct RuleRecord RuleRecord;
typedef struct RuleField RuleField;

struct RuleField {
    const char *key;
    const char *label; /* in English, as is `help` */
    RuleKind kind;
    RulePlace place;
    const char *help;
    RuleNeed need;
    int least; /* of a number, or of the length of a list */
    int most;
    int usual;       /* when it is absent */
    bool usually_id; /* a text that is absent is the record's id */
    int start;       /* what the writer gives it when it must have a value */
    int handy;       /* where a slider ends, if that is short of `most` */
    RuleNames names;
    const RuleField *value;
    const RuleRecord *record;
    RulePlace count; /* of the records in a list */
    bool is_inline;  /* `place` is that list's first record, and not a pointer to it */

    /* The hooks may be null. A `value` is a number, a name's index, or a collection's length. */

    /* Changes a copy of the field to suit what has been read before it. */
    void (*adapt)(RuleField *field, const RuleScope *scope);
    /* Refuses a value, given or usual, that does not go with what has been read before it. */
    void (*check)(JsonNode record, const RuleScope *scope, int value);
    /* Stores what `place` cannot. For a table it is called with each name, and otherwise with NONE.
     */
    void (*keep)(const RuleScope *scope, int name, int value);
    /* For a form: sets the record's other choices to what usually goes with this one. */
    void (*suggest)(json_t *record, int value);
};

struct RuleRecord {
    const RuleField *fields;
    int field_count;
    size_t size;
    /* Before the fields and after them; either may be null. */
    void (*begin)(JsonNode node, const RuleScope *scope);
    void (*finish)(JsonNode node, const RuleScope *scope);
};

#define RECORD(Type, list) .fields = (list), .field_count = COUNT_OF(list), .size = sizeof(Type)

/* One record, and where it stands. */
struct RuleScope {
    const Rules *rules; /* with every section's ids, and the entries of the earlier sections */
    Arena *arena;       /* null if nothing is to be read */
    Section section;
    const RuleRecord *schema;
    void *record;
    const RuleScope *owner; /* of the record that holds this one; null for an entry */
    const char *id;
    int index; /* in its list, or its section */
    const char *state_ids[BOSS_STATES_MAX];
    int state_count;
};

const RuleRecord *rule_schema(Section section);
/* `entry` is the struct that `json` has been, or will be, read into. */
RuleScope rule_scope(const Rules *rules, Section section, const char *id, void *entry,
                     const json_t *json);
/* The scope of a part or a group; or of one record of a list or of the states, with its id. */
RuleScope rule_scope_inside(const RuleScope *scope, const RuleField *field, int index,
                            const char *id);
/* The field as it is in that record. The functions below take such fields. */
RuleField rule_field_in(const RuleScope *scope, const RuleField *field);
/* Whether the field's check passes. */
bool rule_allows(const RuleScope *scope, const RuleField *field, int value, Error *why);
/* The index of a name in any letter case, or NONE. */
int rule_name_index(const RuleNames *names, const char *name);

static inline bool rule_field_applies(const RuleField *field) {
    return field->need == RULE_OPTIONAL || field->need == RULE_REQUIRED;
}

/* schema_read.c. The struct must start as all zeros. */
void rule_read_record(JsonNode node, const RuleScope *scope);
void rule_read_field(JsonNode record, const RuleScope *scope, const RuleField *field);

/* schema_write.c */

/* A new JSON value for a flag, a colour, a number or a choice; null for a choice of NONE. */
json_t *rule_write_value(const RuleField *field, int value);
/* Changes as little of an entry as will let it be read: it drops the keys that no longer apply,
 * brings values within their limits, and gives each required key a value. So an editor can change
 * one key and leave the rest to this. Fails with the reader's error if there is no way. */
bool rule_write_entry(const Rules *rules, Section section, const char *id, json_t *entry,
                      Error *error);
