// Starting Python takes many times as long as a small run, so one interpreter forks for each run.
#include "mahjong/support/text.hpp"
#include "tools.hpp"

namespace mahjong::toolchain {
namespace {

// The server runs none of the user's code, and imports only modules that keep no state; `random` seeds itself
// again after a fork. A child ends as Python does, but does not free what the server had loaded, which is
// most of the cost. Any return from serve() makes the launcher start the program afresh.
constexpr const char* server_script = R"(
def serve():
    import atexit, builtins, gc, io, os, sys
    if sys.implementation.name != 'cpython' or sys.version_info < (3, 8):
        return
    script = sys.argv[1]
    del sys.path[0]
    with open(script, 'rb') as file:
        source = file.read()
    code = compile(source, script, 'exec', dont_inherit=True)
    for name in ('argparse array bisect collections copy dataclasses decimal enum fractions functools heapq '
                 'itertools json math operator queue random re statistics string threading typing').split():
        if name in code.co_names:
            __import__(name)
    folder = os.path.dirname(os.path.realpath(script))
    if any(name.partition('.')[0] in sys.modules for name in os.listdir(folder)):
        return
    sys.path.insert(0, folder)
    main = sys.modules['__main__'] = type(sys)('__main__')
    vars(main).update(__file__=script, __cached__=None, __builtins__=builtins, __annotations__={})
    loaded = len(sys.modules)
    gc.collect()
    gc.freeze()
    while True:
        request = os.read(3, 1 << 16)
        if not request:
            return
        child = os.fork()
        if child == 0:
            break
        _, status, used = os.wait4(child, 0)
        os.write(3, b'%d %f %d' % (status, used.ru_utime + used.ru_stime, used.ru_maxrss << 10))

    os.close(3)
    os.setpgid(0, 0)
    words = os.fsdecode(request).split('\0')[:-1]
    sys.argv = words[words.index(script):]
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as stop:
        status = stop.code or 0 if stop.code is None or isinstance(stop.code, int) else 1
        if stop.code is not None and not isinstance(stop.code, int):
            print(stop.code, file=sys.stderr)
    except BaseException as error:
        status = 1
        sys.excepthook(type(error), error.with_traceback(error.__traceback__.tb_next), error.__traceback__)
    try:
        if 'threading' in sys.modules:
            sys.modules['threading']._shutdown()
        atexit._run_exitfuncs()
        streams = sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__
        for stream in streams:
            if not getattr(stream, 'closed', False):
                stream.flush()
        gc.collect()
        vars(main).clear()
        for module in list(sys.modules.values())[loaded:] if len(sys.modules) > loaded else ():
            vars(module).clear()
        gc.collect()
        for stream in streams:
            if not getattr(stream, 'closed', False):
                stream.flush()
        os._exit(status & 255)
    finally:
        os.abort()
serve()
)";

}  // namespace

// A program could tell the difference if it looks at its own stack, process or modules, or acts as it is
// freed.
Words python_server(const Words& interpreter, const Path& script, const Files& code) {
  for (const auto& [file, text] : code) {
    if (support::contains_any(
            text, {"RecursionError", "getrecursionlimit", "_getframe", "inspect", "traceback", "sys.modules",
                   "getppid", "process_time", "fork", "multiprocessing", "subprocess", "ctypes", "signal",
                   "__del__", "weakref", "import gc"}))
      return {};
  }
  return interpreter + Words{"-c", server_script, script};
}

}  // namespace mahjong::toolchain
