// The OpenGL functions that the engine uses: those that ES 3.0, 3.3 core and WebGL 2 share.
#pragma once

#include <chrono>

#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

// clang-format off
#define SW_GL_FUNCTIONS(X) \
    X(ACTIVETEXTURE, ActiveTexture) \
    X(ATTACHSHADER, AttachShader) \
    X(BINDBUFFER, BindBuffer) \
    X(BINDTEXTURE, BindTexture) \
    X(BINDVERTEXARRAY, BindVertexArray) \
    X(BLENDFUNCSEPARATE, BlendFuncSeparate) \
    X(BUFFERDATA, BufferData) \
    X(CHECKFRAMEBUFFERSTATUS, CheckFramebufferStatus) \
    X(CLEARCOLOR, ClearColor) \
    X(COMPILESHADER, CompileShader) \
    X(CREATEPROGRAM, CreateProgram) \
    X(CREATESHADER, CreateShader) \
    X(DELETEBUFFERS, DeleteBuffers) \
    X(DELETEFRAMEBUFFERS, DeleteFramebuffers) \
    X(DELETEPROGRAM, DeleteProgram) \
    X(DELETESHADER, DeleteShader) \
    X(DELETETEXTURES, DeleteTextures) \
    X(DELETEVERTEXARRAYS, DeleteVertexArrays) \
    X(DISABLE, Disable) \
    X(ENABLE, Enable) \
    X(FINISH, Finish) \
    X(FRAMEBUFFERTEXTURE2D, FramebufferTexture2D) \
    X(GENBUFFERS, GenBuffers) \
    X(GENFRAMEBUFFERS, GenFramebuffers) \
    X(GENTEXTURES, GenTextures) \
    X(GENVERTEXARRAYS, GenVertexArrays) \
    X(GETACTIVEUNIFORM, GetActiveUniform) \
    X(GETERROR, GetError) \
    X(GETINTEGERV, GetIntegerv) \
    X(GETPROGRAMINFOLOG, GetProgramInfoLog) \
    X(GETPROGRAMIV, GetProgramiv) \
    X(GETSHADERINFOLOG, GetShaderInfoLog) \
    X(GETSTRING, GetString) \
    X(GETUNIFORMLOCATION, GetUniformLocation) \
    X(LINKPROGRAM, LinkProgram) \
    X(PIXELSTOREI, PixelStorei) \
    X(READPIXELS, ReadPixels) \
    X(SCISSOR, Scissor) \
    X(SHADERSOURCE, ShaderSource) \
    X(TEXIMAGE2D, TexImage2D) \
    X(TEXPARAMETERI, TexParameteri) \
    X(UNIFORM1FV, Uniform1fv) \
    X(UNIFORM1I, Uniform1i) \
    X(UNIFORM2FV, Uniform2fv) \
    X(UNIFORM3FV, Uniform3fv) \
    X(UNIFORM4FV, Uniform4fv) \
    X(UNIFORM4IV, Uniform4iv) \
    X(USEPROGRAM, UseProgram) \
    X(VIEWPORT, Viewport)

// Those in which a driver draws, or waits for what it was drawing.
#define SW_GL_TIMED_FUNCTIONS(X) \
    X(BINDFRAMEBUFFER, BindFramebuffer) \
    X(BLITFRAMEBUFFER, BlitFramebuffer) \
    X(CLEAR, Clear) \
    X(DRAWELEMENTSINSTANCED, DrawElementsInstanced) \
    X(TEXSUBIMAGE2D, TexSubImage2D)
// clang-format on

namespace sw {

/// An OpenGL function that adds up how long its calls take.
template <class Function>
struct TimedFunction;

template <class... Arguments>
struct TimedFunction<void(GL_APIENTRYP)(Arguments...)> {
    void operator()(Arguments... arguments) const {
        const auto start = std::chrono::steady_clock::now();
        function(arguments...);
        total += std::chrono::steady_clock::now() - start;
    }

    std::chrono::steady_clock::duration& total;
    void(GL_APIENTRYP function)(Arguments...) = nullptr;
};

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses): OpenGL's own names.
struct Gl {
#define SW_GL_DECLARE(UPPER, Name) PFNGL##UPPER##PROC Name = nullptr;
    SW_GL_FUNCTIONS(SW_GL_DECLARE)
#undef SW_GL_DECLARE

    std::chrono::steady_clock::duration drawing_time{};
#define SW_GL_DECLARE(UPPER, Name) TimedFunction<PFNGL##UPPER##PROC> Name{drawing_time};
    SW_GL_TIMED_FUNCTIONS(SW_GL_DECLARE)
#undef SW_GL_DECLARE
};
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)

}  // namespace sw
