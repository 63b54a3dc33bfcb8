// How the target's C passes arguments, from clang's own rules.
#include "compiler/bridge/session.hpp"

#include <clang/AST/Attr.h>
#include <clang/AST/Expr.h>
#include <clang/AST/GlobalDecl.h>
#include <clang/Basic/TargetInfo.h>
#include <clang/CodeGen/CodeGenABITypes.h>
#include <llvm/IR/Module.h>

using clang::QualType;
using clang::CodeGen::ABIArgInfo;

namespace {

CType wrap(QualType type) {
    return type.getCanonicalType().getAsOpaquePtr();
}

QualType unwrap(CType type) {
    return QualType::getFromOpaquePtr(type);
}

void add_pieces(Arena *arena, const llvm::DataLayout &layout, llvm::StructType *whole,
                uint64_t start, bool has_padding, Passing *passing) {
    for (unsigned i = 0; i < whole->getNumElements(); i++) {
        llvm::Type *part = whole->getElementType(i);
        const Piece piece = {llvm::wrap(part),
                             start + layout.getStructLayout(whole)->getElementOffset(i)};
        if (!has_padding || !ABIArgInfo::isPaddingForCoerceAndExpand(part))
            VECTOR_PUSH(arena, &passing->pieces, piece);
    }
}

void describe_direct(Arena *arena, const llvm::DataLayout &layout, const ABIArgInfo &info,
                     bool is_result, Passing *passing) {
    llvm::Type *type = info.getCoerceToType();
    passing->whole = llvm::wrap(type);
    passing->is_in_register = info.getInReg();
    passing->alignment = info.getDirectAlign();
    if (info.isExtend())
        passing->extension = info.isSignExt() ? "signext" : info.isZeroExt() ? "zeroext" : "noext";
    auto *parts = llvm::dyn_cast<llvm::StructType>(type);
    const Piece piece = {passing->whole, info.getDirectOffset()};
    if (parts && !is_result && info.isDirect() && info.getCanBeFlattened())
        add_pieces(arena, layout, parts, piece.offset, false, passing);
    else VECTOR_PUSH(arena, &passing->pieces, piece);
}

Passing describe(Arena *arena, const llvm::DataLayout &layout, const ABIArgInfo &info,
                 bool is_result) {
    Passing passing = {};
    passing.kind = info.isIgnore() ? PASS_NOTHING : PASS_PIECES;
    passing.padding = llvm::wrap(info.getPaddingType());
    if (info.isIndirect()) {
        passing.kind = info.getIndirectByVal() && !is_result ? PASS_ON_STACK : PASS_ADDRESS;
        passing.alignment = static_cast<unsigned>(info.getIndirectAlign().getQuantity());
        passing.is_in_register = info.getInReg();
    } else if (info.isExpand()) {
        // Only 32-bit x86 expands, and only where the fields lie on the stack as the struct would.
        passing.kind = PASS_ON_STACK;
        passing.alignment = 4;
    } else if (info.isCoerceAndExpand()) {
        add_pieces(arena, layout, info.getCoerceAndExpandType(), 0, true, &passing);
        passing.whole = llvm::wrap(info.getUnpaddedCoerceAndExpandType());
    } else if (!info.isIgnore()) {
        describe_direct(arena, layout, info, is_result, &passing);
    }
    return passing;
}

} // namespace

CType bridge_type_void(ClangSession *session) {
    return wrap(session->ast->VoidTy);
}

CType bridge_type_pointer(ClangSession *session) {
    return wrap(session->ast->VoidPtrTy);
}

CType bridge_type_va_list(ClangSession *session) {
    return wrap(session->ast->getBuiltinVaListType());
}

CType bridge_type_integer(ClangSession *session, unsigned bits, bool is_signed) {
    const clang::ASTContext &ast = *session->ast;
    return wrap(bits == 1 ? QualType(ast.BoolTy) : ast.getIntTypeForBitwidth(bits, is_signed));
}

CType bridge_type_float(ClangSession *session, unsigned bits) {
    const clang::ASTContext &ast = *session->ast;
    if (bits < 128)
        return wrap(bits == 16 ? ast.Float16Ty : bits == 32 ? ast.FloatTy : ast.DoubleTy);
    const bool is_long_double =
        &ast.getTargetInfo().getLongDoubleFormat() == &llvm::APFloat::IEEEquad();
    return wrap(is_long_double ? ast.LongDoubleTy : ast.Float128Ty);
}

CType bridge_type_array(ClangSession *session, CType element, uint64_t length) {
    return wrap(session->ast->getConstantArrayType(unwrap(element), llvm::APInt(64, length),
                                                   nullptr, clang::ArraySizeModifier::Normal, 0));
}

CType bridge_type_vector(ClangSession *session, CType element, unsigned length) {
    return wrap(session->ast->getVectorType(unwrap(element), length, clang::VectorKind::Generic));
}

CType bridge_type_struct(ClangSession *session, const CType *fields, size_t count, bool is_union,
                         bool is_packed) {
    clang::ASTContext &ast = *session->ast;
    clang::RecordDecl *record = ast.buildImplicitRecord(
        "value", is_union ? clang::TagTypeKind::Union : clang::TagTypeKind::Struct);
    record->startDefinition();
    if (is_packed) record->addAttr(clang::PackedAttr::CreateImplicit(ast));
    for (size_t i = 0; i < count; i++)
        record->addDecl(clang::FieldDecl::Create(
            ast, record, {}, {}, &ast.Idents.get("f" + std::to_string(i)), unwrap(fields[i]),
            nullptr, nullptr, false, clang::ICIS_NoInit));
    record->completeDefinition();
    return wrap(ast.getCanonicalTagType(record));
}

unsigned bridge_arrange_call(Arena *arena, ClangSession *session, const CType *types, size_t count,
                             int fixed, bool is_stdcall, Passing *passings) {
    using clang::CodeGen::RequiredArgs;
    llvm::SmallVector<clang::CanQualType, 8> canonical;
    for (size_t i = 0; i < count; i++)
        canonical.push_back(clang::CanQualType::CreateUnsafe(unwrap(types[i])));
    const clang::CodeGen::CGFunctionInfo &info = clang::CodeGen::arrangeFreeFunctionCall(
        session->generator->CGM(), canonical.front(), llvm::ArrayRef(canonical).drop_front(),
        clang::FunctionType::ExtInfo(is_stdcall ? clang::CC_X86StdCall : clang::CC_C),
        fixed < 0 ? RequiredArgs(RequiredArgs::All) : RequiredArgs(static_cast<unsigned>(fixed)));
    const llvm::DataLayout &layout = session->generator->GetModule()->getDataLayout();
    *passings++ = describe(arena, layout, info.getReturnInfo(), true);
    for (const auto &argument : info.arguments())
        *passings++ = describe(arena, layout, argument.info, false);
    return info.getEffectiveCallingConvention();
}

LLVMValueRef bridge_add_va_arg(ClangSession *session, const char *name, CType type) {
    clang::ASTContext &ast = *session->ast;
    const QualType result = unwrap(type);
    const QualType list = ast.getBuiltinVaListType();
    const QualType pointer = ast.getPointerType(list);
    auto *function = clang::FunctionDecl::Create(
        ast, ast.getTranslationUnitDecl(), {}, {}, &ast.Idents.get(name),
        ast.getFunctionType(result, {pointer}, {}), nullptr, clang::SC_Static);
    auto *parameter = clang::ParmVarDecl::Create(ast, function, {}, {}, nullptr, pointer, nullptr,
                                                 clang::SC_None, nullptr);
    function->setParams({parameter});
    const auto converted = [&ast](clang::Expr *value, QualType to, clang::CastKind kind) {
        return clang::ImplicitCastExpr::Create(ast, to, kind, value, nullptr, clang::VK_PRValue,
                                               {});
    };
    clang::Expr *value = clang::DeclRefExpr::Create(
        ast, {}, {}, parameter, false, clang::SourceLocation(), pointer, clang::VK_LValue);
    value = clang::UnaryOperator::Create(ast, converted(value, pointer, clang::CK_LValueToRValue),
                                         clang::UO_Deref, list, clang::VK_LValue,
                                         clang::OK_Ordinary, {}, false, {});
    if (list->isArrayType())
        value = converted(value, ast.getArrayDecayedType(list), clang::CK_ArrayToPointerDecay);
    value = new (ast)
        clang::VAArgExpr({}, value, ast.getTrivialTypeSourceInfo(result), {}, result, false);
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the AST owns its nodes
    clang::Stmt *body = clang::ReturnStmt::Create(ast, {}, value, nullptr);
    function->setBody(clang::CompoundStmt::Create(ast, {body}, {}, {}, {}));
    session->generator->HandleTopLevelDecl(clang::DeclGroupRef(function));
    return llvm::wrap(session->generator->GetAddrOfGlobal(function, false));
}
