/* Linked into every program of a sanitizer build, so that each runs alike by hand and in CTest. */

/* A finding ends the program at once, with a status that no test expects of it. */
const char* __ubsan_default_options(void) { return "exitcode=66:print_stacktrace=1"; }
/* Clang 14 guesses where glibc keeps a loaded library's thread-local data, and when it guesses
   wrong the leak check itself crashes. */
const char* __asan_default_options(void) { return "exitcode=66:intercept_tls_get_addr=0"; }
/* Now and then Mesa forgets a shader that one context left for another to free. It frees Dapple's
   own OpenGL objects with their context, so this hides none of those. */
const char* __lsan_default_suppressions(void) { return "leak:swrast_dri.so\nleak:libgallium"; }
const char* __lsan_default_options(void) { return "print_suppressions=0"; }
/* Mesa locks with futexes and atomics, which ThreadSanitizer cannot see in an uninstrumented
   library. It would take every block that Mesa passes between its threads for a race. */
const char* __tsan_default_options(void) {
    return "exitcode=66:halt_on_error=1:ignore_noninstrumented_modules=1";
}

/* GLFW unloads the driver as the window closes. Whatever the driver's globals point to would then
   count as leaked, by a module that can no longer be named. So libraries stay. */
int dlclose(void* library) {
    (void)library;
    return 0;
}
