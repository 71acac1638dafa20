// Emscripten's side of the page_ functions in host.c. Module.page is made by page/game.js.
mergeInto(LibraryManager.library, {
  page_start: function (listener, session) {
    Module.page.start((message, text = '') => {
      const strings = [allocateUTF8(message), allocateUTF8(text)];
      const answer = {{{ makeDynCall('iiii', 'listener') }}}(session, strings[0], strings[1]);
      strings.forEach((string) => _free(string));
      return Boolean(answer);
    });
  },
  page_width: function () {
    return Module.page.size.width;
  },
  page_height: function () {
    return Module.page.size.height;
  },
  page_has_gpu: function () {
    return Module.page.hasGpu();
  },
  page_set_full_screen: function (wanted) {
    return Module.page.setFullScreen(Boolean(wanted));
  },
  page_set_typing: function (typing) {
    return Module.page.typing.set(Boolean(typing));
  },
  page_place_caret: function (x, y, height) {
    return Module.page.typing.place(x, y, height);
  },
  page_copy: function (text) {
    return Module.page.typing.copy(UTF8ToString(text));
  },
  page_ask_for_upload: function (endings) {
    return Module.page.transfer.ask(UTF8ToString(endings));
  },
  page_download: function (path) {
    return Module.page.transfer.download(UTF8ToString(path));
  },
  page_show_failure: function (text) {
    return Module.page.fail(UTF8ToString(text));
  },
});
