/* The includes flow one way, between layers and between their subfolders, and each outside library
 * stays in its layer. */
#include "support/test.h"

#include "base/file.h"

enum { FOLDERS_MAX = 64 };

static const char *const layers[] = {"base",     "combat",     "puzzle",   "board",   "campaign",
                                     "generate", "expedition", "ai",       "content", "match",
                                     "editor",   "paint",      "platform", "ui",      "view",
                                     "app",      "panels",     "screens"};

static const struct {
    const char *header; /* its start */
    const char *layer;
} libraries[] = {
    {"<SDL", "platform"}, {"<fontconfig", "platform"}, {"<jansson", "content"},
    {"<physfs", "base"},  {"<libxml", "content"},      {"<zlib", "content"},
    {"<zstd", "content"}, {"<zip.h", "base"},
};

/* What would have to be written again for another operating system. */
static const char *const system_headers[] = {
    "<unistd",  "<sys/",   "<dirent",  "<fcntl",   "<getopt",     "<iconv", "<spawn",
    "<pthread", "<signal", "<strings", "<windows", "<emscripten", "<ftw"};

/* The folders of src/, such as "view/map", and which of them include which. */
typedef struct Graph {
    Path names[FOLDERS_MAX];
    bool includes[FOLDERS_MAX][FOLDERS_MAX];
    int count;
} Graph;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static int folder_index(Graph *graph, const char *name) {
    for (int i = 0; i < graph->count; i++) {
        if (text_equal(graph->names[i].text, name)) {
            return i;
        }
    }
    ck_assert_int_lt(graph->count, FOLDERS_MAX);
    graph->names[graph->count] = path_from(name);
    return graph->count++;
}

/* NONE for the folder of a program. */
static int layer_of(const char *folder) {
    char name[32];
    text_format(name, sizeof name, "%.*s", (int)strcspn(folder, "/"), folder);
    return text_find(name, layers, COUNT_OF(layers));
}

static void check_library(const char *file, const char *folder, const char *header) {
    const char *layer = layer_of(folder) == NONE ? "" : layers[layer_of(folder)];
    for (int i = 0; i < COUNT_OF(libraries); i++) {
        bool allowed = text_equal(libraries[i].layer, *layer ? layer : "content");
        ck_assert_msg(allowed || !starts_with(header, libraries[i].header), "%s includes %s", file,
                      header);
    }
    for (int i = 0; i < COUNT_OF(system_headers); i++) {
        bool allowed = text_equal(layer, "base") || text_equal(layer, "platform");
        ck_assert_msg(allowed || !starts_with(header, system_headers[i]), "%s includes %s", file,
                      header);
    }
}

static void read_includes(Graph *graph, const char *path, const char *folder) {
    Buffer text;
    Error error;
    ck_assert_ok(file_read_text(path, 1, &text, &error), error);
    char *rest = NULL;
    for (char *line = strtok_r(text.data, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (starts_with(line, "#include <")) {
            check_library(path, folder, line + strlen("#include "));
        } else if (starts_with(line, "#include \"") && layer_of(folder) != NONE) {
            Path included = path_folder(line + strlen("#include \""));
            int from = folder_index(graph, folder);
            graph->includes[from][folder_index(graph, included.text)] |=
                !text_equal(folder, included.text);
        }
    }
    buffer_free(&text);
}

static void read_folder(Graph *graph, const char *root, const char *folder) {
    NameList names;
    Error error;
    ck_assert_ok(folder_list(path_join(root, folder).text, NULL, &names, &error), error);
    for (int i = 0; i < names.count; i++) {
        Path relative = path_join(folder, names.items[i]);
        Path path = path_join(root, relative.text);
        if (folder_exists(path.text)) {
            read_folder(graph, root, relative.text);
        } else if (text_ends_with(path.text, ".c") || text_ends_with(path.text, ".h")) {
            read_includes(graph, path.text, folder);
        }
    }
    name_list_free(&names);
}

static const Graph *source_graph(void) {
    static Graph graph;
    for (int i = 0; i < COUNT_OF(layers); i++) {
        read_folder(&graph, test_source_path("src").text, layers[i]);
    }
    ck_assert_int_gt(graph.count, COUNT_OF(layers));
    return &graph;
}

TEST(each_layer_includes_only_those_below_it) {
    const Graph *graph = source_graph();
    for (int i = 0; i < graph->count * graph->count; i++) {
        const char *from = graph->names[i / graph->count].text;
        const char *to = graph->names[i % graph->count].text;
        ck_assert_msg(!graph->includes[i / graph->count][i % graph->count] ||
                          in_range(layer_of(to), 0, layer_of(from)),
                      "%s includes %s", from, to);
    }
}

TEST(no_folders_include_each_other_in_a_circle) {
    static Graph reaches;
    reaches = *source_graph();
    for (int via = 0; via < reaches.count; via++) {
        for (int i = 0; i < reaches.count * reaches.count; i++) {
            int from = i / reaches.count;
            int to = i % reaches.count;
            reaches.includes[from][to] |= reaches.includes[from][via] && reaches.includes[via][to];
        }
    }
    for (int i = 0; i < reaches.count; i++) {
        ck_assert_msg(!reaches.includes[i][i], "%s is in a circle", reaches.names[i].text);
    }
}

/* "editor" for "screens/editor/board"; empty outside the screens' own folders. */
static Path screen_of(const char *folder) {
    Path screen = {""};
    if (starts_with(folder, "screens/")) {
        const char *name = folder + strlen("screens/");
        text_format(screen.text, sizeof screen.text, "%.*s", (int)strcspn(name, "/"), name);
    }
    return screen;
}

TEST(no_screen_includes_another) {
    const Graph *graph = source_graph();
    for (int i = 0; i < graph->count * graph->count; i++) {
        Path from = screen_of(graph->names[i / graph->count].text);
        Path to = screen_of(graph->names[i % graph->count].text);
        ck_assert_msg(!graph->includes[i / graph->count][i % graph->count] || !*from.text ||
                          !*to.text || text_equal(from.text, to.text),
                      "%s includes %s", from.text, to.text);
    }
}

TEST(the_programs_leave_sdl_and_the_system_to_the_layers) {
    static Graph unused;
    read_folder(&unused, test_source_path(".").text, "tools");
}
