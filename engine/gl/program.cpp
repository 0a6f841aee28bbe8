#include "gl/program.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "gl/api.hpp"

namespace dapple::gl {
namespace {

constexpr std::array<GLenum, 6> stageKinds{GL_VERTEX_SHADER,          GL_TESS_CONTROL_SHADER,
                                           GL_TESS_EVALUATION_SHADER, GL_GEOMETRY_SHADER,
                                           GL_FRAGMENT_SHADER,        GL_COMPUTE_SHADER};
constexpr std::array<const char*, 5> attributeNames{"aPosition", "aNormal", "aTexCoord", "aTangent",
                                                    "aColor"};

template <class Query>
int queried(Query query, GLuint object, GLenum name) {
    GLint value = 0;
    query(object, name, &value);
    return value;
}

template <class Query, class Read>
std::string logOf(GLuint object, Query query, Read read) {
    std::string log(queried(query, object, GL_INFO_LOG_LENGTH), '\0');
    GLsizei length = 0;
    read(object, static_cast<GLsizei>(log.size()), &length, log.data());
    return log.substr(0, length);
}

std::optional<TextureKind> samplerKind(GLenum type) {
    if (type == GL_SAMPLER_2D) return TextureKind::Flat;
    if (type == GL_SAMPLER_3D) return TextureKind::Volume;
    return type == GL_SAMPLER_CUBE ? std::optional{TextureKind::Cube} : std::nullopt;
}

/// Sets the uniform if its type is one of `types`, whose entry i has i + 1 components.
template <class Scalar, class Setter>
void setVector(const Uniform& uniform, const Numbers& numbers, std::array<GLenum, 4> types,
               std::array<Setter, 4> setters) {
    const std::size_t index = std::ranges::find(types, uniform.type) - types.begin();
    if (index == types.size()) return;
    std::vector<Scalar> scalars((index + 1) * uniform.count);
    for (std::size_t i = 0; i < std::min(scalars.size(), numbers.size()); ++i) {
        if constexpr (std::is_integral_v<Scalar>)
            scalars[i] = static_cast<Scalar>(std::llround(numbers[i]));
        else
            scalars[i] = numbers[i];
    }
    setters.at(index)(uniform.location, uniform.count, scalars.data());
}

}  // namespace

Program::Program(const std::map<Stage, std::string_view>& sources)
    : name_{glCreateProgram(), [](unsigned name) { glDeleteProgram(name); }} {
    bool compiled = true;
    for (const auto& [stage, text] : sources) {
        const Owned shader{glCreateShader(stageKinds.at(static_cast<std::size_t>(stage))),
                           [](unsigned name) { glDeleteShader(name); }};
        numbersPrimitives_ |= text.find("gl_PrimitiveID") != std::string_view::npos;
        const char* start = text.data();
        const auto length = static_cast<GLint>(text.size());
        glShaderSource(shader.get(), 1, &start, &length);
        glCompileShader(shader.get());
        compiled = compiled && queried(glGetShaderiv, shader.get(), GL_COMPILE_STATUS) == GL_TRUE;
        stageLogs_[stage] = logOf(shader.get(), glGetShaderiv, glGetShaderInfoLog);
        glAttachShader(name_.get(), shader.get());
    }
    if (!compiled) return;
    for (GLuint i = 0; i < attributeNames.size(); ++i)
        glBindAttribLocation(name_.get(), i, attributeNames.at(i));
    glLinkProgram(name_.get());
    linked_ = queried(glGetProgramiv, name_.get(), GL_LINK_STATUS) == GL_TRUE;
    linkLog_ = logOf(name_.get(), glGetProgramiv, glGetProgramInfoLog);
    if (linked_) findUniforms();
}

void Program::findUniforms() {
    const GLuint program = name_.get();
    for (int i = 0; i < queried(glGetProgramiv, program, GL_ACTIVE_UNIFORMS); ++i) {
        Uniform uniform;
        uniform.name.resize(queried(glGetProgramiv, program, GL_ACTIVE_UNIFORM_MAX_LENGTH));
        GLsizei length = 0;
        glGetActiveUniform(program, i, static_cast<GLsizei>(uniform.name.size()), &length,
                           &uniform.count, &uniform.type, uniform.name.data());
        uniform.name.resize(uniform.name.substr(0, length).ends_with("[0]") ? length - 3 : length);
        uniform.location = glGetUniformLocation(program, uniform.name.c_str());
        uniform.sampler = samplerKind(uniform.type);
        if (uniform.location >= 0) uniforms_.push_back(std::move(uniform));
    }
}

void Program::use() const { glUseProgram(name_.get()); }

void Program::set(const Uniform& uniform, Numbers numbers) {
    const std::array floats{glUniform1fv, glUniform2fv, glUniform3fv, glUniform4fv};
    const std::array ints{glUniform1iv, glUniform2iv, glUniform3iv, glUniform4iv};
    const std::array uints{glUniform1uiv, glUniform2uiv, glUniform3uiv, glUniform4uiv};
    setVector<GLfloat>(uniform, numbers, {GL_FLOAT, GL_FLOAT_VEC2, GL_FLOAT_VEC3, GL_FLOAT_VEC4},
                       floats);
    setVector<GLfloat>(uniform, numbers, {GL_BOOL, GL_BOOL_VEC2, GL_BOOL_VEC3, GL_BOOL_VEC4},
                       floats);
    setVector<GLint>(uniform, numbers, {GL_INT, GL_INT_VEC2, GL_INT_VEC3, GL_INT_VEC4}, ints);
    setVector<GLuint>(
        uniform, numbers,
        {GL_UNSIGNED_INT, GL_UNSIGNED_INT_VEC2, GL_UNSIGNED_INT_VEC3, GL_UNSIGNED_INT_VEC4}, uints);
    if (uniform.sampler) glUniform1i(uniform.location, static_cast<GLint>(numbers.at(0)));
    if (uniform.type < GL_FLOAT_MAT2 || uniform.type > GL_FLOAT_MAT4) return;
    const std::size_t side = 2 + uniform.type - GL_FLOAT_MAT2;
    // Authors declare uNormalMatrix as either.
    if (side == 4 && numbers.size() == 9) {
        for (const std::ptrdiff_t end : {3, 7, 11}) numbers.insert(numbers.begin() + end, 0);
        numbers.insert(numbers.end(), {0, 0, 0, 1});
    }
    numbers.resize(side * side * uniform.count);
    std::array{glUniformMatrix2fv, glUniformMatrix3fv, glUniformMatrix4fv}.at(side - 2)(
        uniform.location, uniform.count, GL_FALSE, numbers.data());
}

void Program::dispatch(glm::ivec2 groups) {
    glDispatchCompute(groups.x, groups.y, 1);
    glMemoryBarrier(GL_TEXTURE_FETCH_BARRIER_BIT | GL_FRAMEBUFFER_BARRIER_BIT |
                    GL_TEXTURE_UPDATE_BARRIER_BIT | GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
}

}  // namespace dapple::gl
