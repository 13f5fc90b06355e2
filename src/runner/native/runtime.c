// Linked into every program. It has what WebAssembly's C library lacks, and imports the hooks of hooks.ts.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define HOOK(type, name, ...) __attribute__((import_module("hanoi"), import_name(#name))) type hook_##name(__VA_ARGS__);
#define WEAK __attribute__((weak))

HOOK(int, enter, int, int, int, int)
HOOK(void, leave, int, double, long long)
HOOK(void, line, int)
HOOK(void, place, int, int)
HOOK(int, tick, void)
HOOK(void, loop, int, int)
HOOK(void, null, void)
HOOK(void, within, int, int, int)
HOOK(void, text, char *)
HOOK(void, narrowed, long long)
HOOK(void, unset, int)
HOOK(void, fell, int, int)
HOOK(void, overflow, void)
HOOK(void, fresh, void *, int)
HOOK(void, wrote, int, int)
HOOK(void, copied, int, int, int)
HOOK(int, isInner, int)
HOOK(double, standIn, int, int)
HOOK(void, large, void *, int)
HOOK(void, freed, void *, int)
HOOK(void, exhausted, void)
HOOK(void, scanning, int, int)
HOOK(int, pauses, void)
HOOK(int, file, const char *, int)

// These are called only by what the rewriters add later, so the linker has to be kept from dropping them.
__attribute__((used)) static void *kept[] = {hook_enter, hook_leave, hook_line,     hook_place, hook_tick,   hook_loop,    hook_null,   hook_within,
                                             hook_unset, hook_fell,  hook_overflow, hook_wrote, hook_copied, hook_isInner, hook_standIn, hook_text,
                                             hook_narrowed};

// Each block of the heap begins with its size and a mark, which tell how far a pointer leads.
typedef struct { size_t size, mark, unused[2]; } Header;
#define MARK(block) ((size_t)(block) ^ 0x48414e4f)

void *__real_malloc(size_t);
void __real_free(void *);
static int is_followed;

__attribute__((export_name("follow"))) void __hanoi_follow(void) { is_followed = 1; }

__attribute__((export_name("allocate"))) void *__wrap_malloc(size_t size) {
  Header *header = size < 1u << 30 ? __real_malloc(size + sizeof(Header)) : 0;
  if (!header) hook_exhausted();
  header->size = size;
  header->mark = MARK(header + 1);
  if (size >= 4096) hook_large(header + 1, size);
  if (is_followed) hook_fresh(header + 1, size);
  return header + 1;
}

void __wrap_free(void *block) {
  Header *header = (Header *)block - 1;
  if (!block || header->mark != MARK(block)) return;
  header->mark = 0;
  if (is_followed) hook_freed(block, header->size);
  __real_free(header);
}

void *__wrap_calloc(size_t count, size_t size) { return memset(__wrap_malloc(count * size), 0, count * size); }

void *__wrap_realloc(void *block, size_t size) {
  void *moved = __wrap_malloc(size);
  size_t before = block ? ((Header *)block - 1)->size : 0;
  if (block) memcpy(moved, block, before < size ? before : size);
  __wrap_free(block);
  return moved;
}

// Each print is a step of the trace, so none waits in a buffer.
__attribute__((constructor(101))) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }

// What `exit` would do. A global ofstream writes its last bytes only then.
void __wasm_call_dtors(void);
__attribute__((export_name("finish"))) void __hanoi_finish(void) { __wasm_call_dtors(); }

// scanf_s takes a size after each text. No variable lies at an address as low as a size.
static int scan(const char *format, va_list given, int has_sizes) {
  void *places[64], **next = (void **)given;
  char kinds[64];
  int wanted = 0;
  for (const char *at = format; (at = strchr(at, '%')) && at[1] && wanted < 64; at += 2) {
    if (at[1] == '%' || at[1] == '*') continue;
    char kind = kinds[wanted] = at[1 + strspn(at + 1, "0123456789")];
    places[wanted++] = *next++;
    if (has_sizes && strchr("cs[", kind) && (size_t)*next < 1 << 20) next++;
  }
  clearerr(stdin);
  hook_scanning(1, 0);
  int found = vscanf(format, (va_list)places);
  hook_scanning(0, found >= wanted ? 0 : feof(stdin) ? 1 : 2);
  for (int at = 0; at < found && at < wanted; at++)
    if (kinds[at] == 's') hook_text(places[at]);
  return found;
}

#define SCAN(name, has_sizes) WEAK int name(const char *format, ...) { \
    va_list given; \
    va_start(given, format); \
    return scan(format, given, has_sizes); \
  }
SCAN(scanf, 0)
SCAN(scanf_s, 1)

// The end of the input is asked for anew each time, so that a loop which waits for more is noticed.
WEAK int getchar(void) { return clearerr(stdin), getc(stdin); }
WEAK int getch(void) { return hook_pauses() ? '\r' : getchar(); }

WEAK char *gets(char *line) {
  int length = 0, next = getchar();
  if (next == EOF) return 0;
  for (; next != EOF && next != '\n'; next = getchar()) line[length++] = next;
  line[length] = 0;
  hook_text(line);
  return line;
}
WEAK char *gets_s(char *line, ...) { return gets(line); }

WEAK int system(const char *command) { return 0; }
WEAK int Sleep(unsigned long milliseconds) { return 0; }
WEAK unsigned long GetTickCount(void) { return clock() / (CLOCKS_PER_SEC / 1000); }

// A judge's files are the program's input and output.
FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }
FILE *fopen(const char *name, const char *mode) {
  FILE *file = fdopen(hook_file(name, *mode == 'r'), mode);
  if (*mode != 'r') setvbuf(file, 0, _IONBF, 0);
  return file;
}
