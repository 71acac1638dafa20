/* What the readers of this folder share. */
#pragma once

#include "content/merged.h"
#include "expedition/data.h"

/* The context of each EntryReader. The sections that an entry may name have been read before it. */
typedef struct Reading {
    ExpeditionData *data;
    const MergedFiles *files;
} Reading;

/* data_read.c */
const char *reading_text(const Reading *reading, JsonNode node, const char *fallback);
Label reading_label(const Reading *reading, const char *id, JsonNode entry);
/* A list of lands; all of them if it is absent. */
LandSet reading_lands(const Reading *reading, JsonNode list);
/* Returns how many there are. */
int reading_ids(const Reading *reading, JsonNode list, Section section, Id *out, int least,
                int most);

EntryReader group_read;
EntryReader encounter_read;
