// clang's types, taken apart for C.
#include "compiler/bridge/session.hpp"

#include <clang/AST/RecordLayout.h>

using clang::QualType;

namespace {

void describe_number(const clang::ASTContext &ast, QualType type, CTypeFacts *facts) {
    if (type->isIntegerType()) {
        facts->kind = C_INTEGER;
        facts->bits = ast.getIntWidth(type);
        facts->is_signed = type->isSignedIntegerOrEnumerationType();
        facts->is_long = type == ast.LongTy || type == ast.UnsignedLongTy ||
                         type == ast.getSizeType().getCanonicalType();
        return;
    }
    const llvm::fltSemantics *format = &ast.getFloatTypeSemantics(type);
    facts->bits = llvm::APFloat::getSizeInBits(*format);
    if (format == &llvm::APFloat::IEEEhalf() || format == &llvm::APFloat::IEEEsingle() ||
        format == &llvm::APFloat::IEEEdouble() || format == &llvm::APFloat::IEEEquad())
        facts->kind = C_FLOAT;
}

void describe_struct(Arena *arena, const clang::ASTContext &ast, const clang::RecordDecl *record,
                     CTypeFacts *facts) {
    const clang::NamedDecl *named = record->getTypedefNameForAnonDecl();
    facts->kind = C_STRUCT;
    facts->name = bridge::keep(arena, (named ? named : record)->getName());
    facts->is_union = record->isUnion();
    if (!facts->is_complete) return;
    for (const clang::FieldDecl *field : record->getDefinition()->fields()) {
        const CField part = {bridge::keep(arena, field->getName()),
                             field->getType().getAsOpaquePtr(), ast.getFieldOffset(field) / 8,
                             field->isBitField()};
        VECTOR_PUSH(arena, &facts->fields, part);
    }
}

void describe_function(Arena *arena, const clang::ASTContext &ast,
                       const clang::FunctionType *function, CTypeFacts *facts) {
    facts->is_stdcall = function->getCallConv() == clang::CC_X86StdCall;
    if ((function->getCallConv() != clang::CC_C && !facts->is_stdcall) || function->getHasRegParm())
        return;
    facts->kind = C_FUNCTION;
    facts->element = function->getReturnType().getAsOpaquePtr();
    const auto *prototype = llvm::dyn_cast<clang::FunctionProtoType>(function);
    facts->is_variadic = prototype && prototype->isVariadic();
    const QualType list = ast.getBuiltinVaListType();
    for (const QualType type :
         prototype ? prototype->getParamTypes() : llvm::ArrayRef<QualType>()) {
        const bool is_list =
            list->isArrayType() && ast.hasSameType(type, ast.getArrayDecayedType(list));
        const CField parameter = {"", (is_list ? list : type).getAsOpaquePtr(), 0, false};
        VECTOR_PUSH(arena, &facts->fields, parameter);
    }
}

// On many targets it is only a pointer, and only its name tells it from others.
bool is_va_list(const clang::ASTContext &ast, QualType type) {
    for (const auto *alias = type->getAs<clang::TypedefType>(); alias;
         alias = alias->desugar()->getAs<clang::TypedefType>())
        if (alias->getDecl() == ast.getBuiltinVaListDecl()) return true;
    return false;
}

} // namespace

CTypeFacts bridge_c_type(Arena *arena, ClangSession *session, CType given) {
    const clang::ASTContext &ast = *session->ast;
    const QualType type = QualType::getFromOpaquePtr(given);
    const QualType bare = type.getCanonicalType().getUnqualifiedType();
    CTypeFacts facts = {};
    facts.kind = C_OTHER;
    facts.bare = bare.getAsOpaquePtr();
    facts.is_const = ast.getBaseElementType(type).isConstQualified();
    facts.is_volatile = ast.getBaseElementType(type).isVolatileQualified();
    facts.is_complete = !bare->isIncompleteType() && !bare->isFunctionType() &&
                        !bare->isSizelessType() && bare->isConstantSizeType();
    if (facts.is_complete) {
        facts.size = ast.getTypeSize(bare) / 8;
        facts.alignment = ast.getTypeAlign(bare) / 8;
    }
    if (is_va_list(ast, type)) {
        facts.kind = C_VA_LIST;
    } else if (bare->isVoidType()) {
        facts.kind = C_VOID;
    } else if (bare->isIntegerType() || bare->isRealFloatingType()) {
        describe_number(ast, bare, &facts);
    } else if (bare->isPointerType()) {
        facts.kind = C_POINTER;
        facts.element = type->getPointeeType().getAsOpaquePtr();
    } else if (const clang::ArrayType *array = ast.getAsArrayType(type)) {
        facts.kind = C_ARRAY;
        facts.element = array->getElementType().getAsOpaquePtr();
        if (const auto *sized = llvm::dyn_cast<clang::ConstantArrayType>(array))
            facts.length = sized->getZExtSize();
    } else if (const auto *vector = bare->getAs<clang::VectorType>()) {
        facts.kind = C_VECTOR;
        facts.element = vector->getElementType().getAsOpaquePtr();
        facts.length = vector->getNumElements();
    } else if (const clang::RecordDecl *record = bare->getAsRecordDecl()) {
        describe_struct(arena, ast, record, &facts);
    } else if (const auto *function = type->getAs<clang::FunctionType>()) {
        describe_function(arena, ast, function, &facts);
    }
    if (facts.kind == C_OTHER) facts.name = bridge::keep(arena, bare.getAsString());
    return facts;
}
