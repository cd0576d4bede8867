// The functions of src/platform/web/page.hpp and src/image/fetched_file.cpp. They only convert
// their arguments: the work is the page's, whose parts are in Module.page.
mergeInto(LibraryManager.library, {
  page_open__deps: ['$GL'],
  page_open: function (width, height, offscreen) {
    var canvas = Module.page.screen.open(width, height, offscreen);
    var context = GL.createContext(canvas, {
      majorVersion: 2, alpha: false, depth: false, stencil: false, antialias: false,
    });
    return context !== 0 && GL.makeContextCurrent(context);
  },
  page_width: function () { return Module.page.screen.width; },
  page_height: function () { return Module.page.screen.height; },
  page_is_full_screen: function () { return Module.page.screen.isFull(); },
  page_set_full_screen: function (on) { Module.page.screen.setFull(on !== 0); },
  page_set_title: function (title) { document.title = UTF8ToString(title); },
  page_set_cursor: function (name) { Module.page.screen.setCursor(UTF8ToString(name)); },
  page_set_clipboard: function (text) { Module.page.screen.copy(UTF8ToString(text)); },

  page_enable_gamepads: function () { return Module.page.gamepads.enable(); },
  page_enable_tilt: function () { return Module.page.tilt.enable(); },
  page_next_event: function (into) {
    var event = Module.page.input.next();
    if (event) HEAPF64.set(event, into >> 3);
    return event !== undefined;
  },

  page_open_sound: function () { return Module.page.sound.open(); },
  page_play_sound: function (device) { Module.page.runner.playSound(device); },

  page_take_over: function (loop, unattended) { Module.page.runner.takeOver(loop, unattended); },
  page_throw_again: function () { throw Module.page.runner.thrown; },

  page_find_backdrop: function (file) { return Module.page.backdrops.find(UTF8ToString(file)); },
  page_backdrop_is_ready: function (backdrop, offset, count) {
    return Module.page.backdrops.isReady(backdrop, offset, count);
  },
  page_read_backdrop: function (backdrop, offset, into, count) {
    return Module.page.backdrops.read(backdrop, offset, HEAPU8.subarray(into, into + count));
  },
});
