/* Reading the file of a campaign's bonds. */
#include "content/saves/campaign_parts.h"

static void read_stage(CampaignReader *reader, JsonNode node, BondStage *stage, int least) {
    json_only_keys(node, JSON_KEYS("points", "perk", "talk"));
    reader_settle(reader, node);
    stage->points = json_int(json_key(node, "points"), least, BOND_POINTS_MAX);
    reader_settle(reader, node);
    stage->perk = json_id_or_none(json_key(node, "perk"), reader->rules, SECTION_TALENTS);
    reader_settle(reader, node);
    stage->talk = read_lines(reader, json_key(node, "talk"), 1);
}

static void read_pair(CampaignReader *reader, JsonNode node, Bond *bonds, int index) {
    Id *pair = bonds[index].fighters;
    json_count(node, 2, 2);
    pair[0] = json_id(json_item(node, 0), reader->rules, SECTION_FIGHTERS);
    pair[1] = json_id(json_item(node, 1), reader->rules, SECTION_FIGHTERS);
    if (pair[0] == pair[1]) {
        json_fail(node, "a bond needs two different fighters");
    }
    for (int i = 0; i < index; i++) {
        if (bond_partner(&bonds[i], pair[0]) == pair[1]) {
            json_fail(node, "an earlier bond has this pair");
        }
    }
    reader_settle(reader, node);
}

static void read_bond(CampaignReader *reader, JsonNode node, Bond *bonds, int index) {
    Bond *bond = &bonds[index];
    json_only_keys(node, JSON_KEYS("name", "pair", "stages"));
    reader_settle(reader, node);
    bond->name = reader_keep(reader, json_text(json_key(node, "name")));
    reader_settle(reader, node);
    read_pair(reader, json_key(node, "pair"), bonds, index);
    JsonNode stages = json_key(node, "stages");
    bond->stage_count = json_count(stages, 1, BOND_STAGES_MAX);
    reader_settle(reader, node);
    for (int i = 0; i < bond->stage_count; i++) {
        int least = i > 0 ? bond->stages[i - 1].points + 1 : 0;
        read_stage(reader, json_item(stages, i), &bond->stages[i], least);
    }
}

static void read_document(CampaignReader *reader, const json_t *json, Campaign *campaign) {
    Error error;
    JsonNode root = json_root(json, &error);
    json_only_keys(root, JSON_KEYS("bonds"));
    reader_settle(reader, root);
    JsonNode list = json_key(root, "bonds");
    campaign->bond_count = json_count(list, 0, BONDS_MAX);
    reader_settle(reader, root);
    Bond *bonds = arena_alloc(reader->arena, campaign->bond_count, sizeof *bonds);
    campaign->bonds = bonds;
    for (int i = 0; i < campaign->bond_count; i++) {
        read_bond(reader, json_item(list, i), bonds, i);
    }
}

/* Its faults are gathered apart, so that each can be given the name of this second file. */
void read_bonds(CampaignReader *reader, JsonNode name, Campaign *campaign) {
    reader->place = (CampaignPlace){.chapter = NONE};
    const char *file = read_file_name(reader, name, "");
    reader_settle(reader, name);
    if (!*file) {
        return;
    }
    Path relative = path_join(CAMPAIGN_BONDS, file);
    Error error;
    json_t *json =
        json_read_file(campaign_file(campaign, relative.text).text, FILE_MIB_MAX, &error);
    if (!json) {
        campaign_faults_add(reader->faults, FAULT_UNREADABLE, reader->place, &error);
        return;
    }
    CampaignFaults faults = {0};
    CampaignReader own = *reader;
    own.faults = &faults;
    read_document(&own, json, campaign);
    json_decref(json);
    for (int i = 0; i < faults.count; i++) {
        error_prefix_text(&faults.items[i].error, relative.text);
        campaign_faults_add(reader->faults, FAULT_UNREADABLE, reader->place,
                            &faults.items[i].error);
    }
    free(faults.items);
}
