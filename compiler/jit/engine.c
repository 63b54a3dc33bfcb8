#include "compiler/jit/engine.h"

#include "compiler/bridge/bridge.h"
#include "compiler/jit/host_symbols.h"
#include "support/map.h"
#include "support/report.h"

#include <llvm-c/Core.h>
#include <llvm-c/LLJIT.h>

struct Engine {
    Arena *arena;
    LLVMOrcLLJITRef jit;
    LLVMOrcExecutionSessionRef session;
    /* Not the JIT's main one, which has an `atexit` that only the JIT itself would run. */
    LLVMOrcJITDylibRef library;
    bool has_reported;
};

static bool succeeded(Engine *engine, LLVMErrorRef error) {
    if (!error) return true;
    char *message = LLVMGetErrorMessage(error);
    if (!engine->has_reported) report_error("the JIT failed: %s", message);
    engine->has_reported = true;
    LLVMDisposeErrorMessage(message);
    return false;
}

static void report_session_error(void *engine, LLVMErrorRef error) {
    succeeded(engine, error);
}

static LLVMErrorRef find_in_process(LLVMOrcDefinitionGeneratorRef generator, void *data,
                                    LLVMOrcLookupStateRef *state, LLVMOrcLookupKind kind,
                                    LLVMOrcJITDylibRef library, LLVMOrcJITDylibLookupFlags flags,
                                    LLVMOrcCLookupSet wanted, size_t count) {
    (void)generator, (void)state, (void)flags;
    Engine *engine = data;
    if (kind == LLVMOrcLookupKindDLSym)
        return NULL; /* ours, which are for the objects' own symbols */
    VECTOR(LLVMOrcCSymbolMapPair) found = {0};
    for (size_t i = 0; i < count; i++) {
        const char *name = LLVMOrcSymbolStringPoolEntryStr(wanted[i].Name);
        void *address = host_symbol(name);
        if (address) {
            LLVMOrcRetainSymbolStringPoolEntry(wanted[i].Name);
            VECTOR_PUSH(
                engine->arena, &found,
                {wanted[i].Name, {(uintptr_t)address, {LLVMJITSymbolGenericFlagsExported, 0}}});
        } else if (wanted[i].LookupFlags == LLVMOrcSymbolLookupFlagsRequiredSymbol) {
            report_error("undefined symbol: %s", name);
            if (!engine->has_reported)
                report_help("only the C library is there unasked; name the file or -l library that "
                            "defines it");
            engine->has_reported = true;
        }
    }
    return found.count
               ? LLVMOrcJITDylibDefine(library, LLVMOrcAbsoluteSymbols(found.items, found.count))
               : NULL;
}

Engine *engine_open(Arena *arena) {
    Engine *engine = ARENA_NEW(arena, Engine);
    engine->arena = arena;
    bridge_start_llvm();
    if (!succeeded(engine, LLVMOrcCreateLLJIT(&engine->jit, NULL))) return NULL;
    engine->session = LLVMOrcLLJITGetExecutionSession(engine->jit);
    LLVMOrcExecutionSessionSetErrorReporter(engine->session, report_session_error, engine);
    engine->library = LLVMOrcExecutionSessionCreateBareJITDylib(engine->session, "langc");
    LLVMOrcJITDylibAddGenerator(
        engine->library, LLVMOrcCreateCustomCAPIDefinitionGenerator(find_in_process, engine, NULL));
    return engine;
}

bool engine_add_object(Engine *engine, Bytes object) {
    return succeeded(engine, LLVMOrcLLJITAddObjectFile(engine->jit, engine->library,
                                                       LLVMCreateMemoryBufferWithMemoryRangeCopy(
                                                           object.data, object.size, "object")));
}

typedef struct {
    Engine *engine;
    Arena arena;
    PointerMap slots; /* where each name's address goes */
    bool has_succeeded;
} Lookup;

static void take_addresses(LLVMErrorRef error, LLVMOrcCSymbolMapPairs pairs, size_t count,
                           void *data) {
    Lookup *lookup = data;
    lookup->has_succeeded = succeeded(lookup->engine, error);
    for (size_t i = 0; lookup->has_succeeded && i < count; i++)
        *(uintptr_t *)pointer_map_get(&lookup->slots, pairs[i].Name) = pairs[i].Sym.Address;
}

bool engine_look_up(Engine *engine, Strings names, void **addresses) {
    Lookup lookup = {.engine = engine};
    LLVMOrcCLookupSetElement *wanted = arena_allocate(&lookup.arena, names.count * sizeof *wanted);
    for (size_t i = 0; i < names.count; i++) {
        wanted[i] = (LLVMOrcCLookupSetElement){
            LLVMOrcExecutionSessionIntern(engine->session, names.items[i]),
            LLVMOrcSymbolLookupFlagsWeaklyReferencedSymbol};
        addresses[i] = NULL;
        pointer_map_set(&lookup.arena, &lookup.slots, wanted[i].Name, (void *)&addresses[i]);
    }
    LLVMOrcCJITDylibSearchOrderElement order = {engine->library,
                                                LLVMOrcJITDylibLookupFlagsMatchAllSymbols};
    /* The JIT has no threads of its own, so this calls back before it returns. */
    LLVMOrcExecutionSessionLookup(engine->session, LLVMOrcLookupKindDLSym, &order, 1, wanted,
                                  names.count, take_addresses, &lookup);
    arena_release(&lookup.arena);
    return lookup.has_succeeded;
}
