// The engine's objects as Python sees them. All their classes share one layout and one caster,
// which keeps the bindings quick to compile and to call.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include "scrollwork/core/error.hpp"
#include "scrollwork/core/fields.hpp"

#include "python/errors.hpp"
#include "python/lease.hpp"

namespace sw::python {

/// What a Python object knows of the C++ object that it stands for.
struct Reference {
    void* object = nullptr;
    int type = -1;  ///< Its `type_number`.
    bool is_const = false;
    std::shared_ptr<const void> owner;  ///< Keeps it alive, unless it is lent.
    std::shared_ptr<Lease> lease;

    /// These throw as the lease does.
    [[nodiscard]] const void* read() const;
    [[nodiscard]] void* edit() const;
};

/// Null unless `value` stands for an object of that type or, with -1, of any.
[[nodiscard]] const Reference* reference_in(py::handle value, int type = -1);
/// The Python class for a C++ type. It is made when it is first asked for.
[[nodiscard]] py::handle handle_class(int type, const char* name);
[[nodiscard]] py::object make_handle(py::handle python_class, Reference reference);

template <class T>
[[nodiscard]] py::handle class_of() {
    return handle_class(type_number<T>(), py::detail::make_caster<T>::name.text);
}

/// A Python object for `object`, which `owner` keeps alive, or else `lease` vouches for.
template <class T>
[[nodiscard]] py::object refer_to(T& object, std::shared_ptr<Lease> lease,
                                  std::shared_ptr<const void> owner = {}) {
    using Bare = std::remove_const_t<T>;
    return make_handle(class_of<Bare>(), {const_cast<Bare*>(&object), type_number<Bare>(),
                                          std::is_const_v<T>, std::move(owner), std::move(lease)});
}

/// A Python object that shares in owning `object`; None for null.
template <class T>
[[nodiscard]] py::object share(const std::shared_ptr<T>& object) {
    return object ? refer_to(*object, nullptr, object) : py::none();
}

/// Lends objects until it goes out of scope.
class Loan {
public:
    explicit Loan(const char* when_ended) : lease_(std::make_shared<Lease>(when_ended)) {}
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { lease_->end(); }

    template <class T>
    [[nodiscard]] py::object lend(T& object) const {
        return refer_to(object, lease_);
    }
    [[nodiscard]] const std::shared_ptr<Lease>& lease() const { return lease_; }

private:
    std::shared_ptr<Lease> lease_;
};

/// Checks an argument only once all are converted, since converting one can run Python code.
/// A value that is returned is owned; a reference is lent on the terms of the first argument.
template <class T>
class HandleCaster {
public:
    template <class As, class Bare = std::remove_reference_t<As>>
    // NOLINTNEXTLINE(readability-identifier-naming): the library's name.
    using cast_op_type = std::conditional_t<
        std::is_pointer_v<Bare>,
        std::conditional_t<std::is_const_v<std::remove_pointer_t<Bare>>, const T*, T*>,
        std::conditional_t<std::is_lvalue_reference_v<As> && !std::is_const_v<Bare>, T&, const T&>>;

    bool load(py::handle from, bool /*convert*/) {
        reference_ = reference_in(from, type_number<T>());
        if (reference_ != nullptr) pin_ = Pin{reference_->lease};
        return reference_ != nullptr;
    }
    explicit operator const T*() const { return static_cast<const T*>(reference_->read()); }
    explicit operator T*() const { return static_cast<T*>(reference_->edit()); }
    explicit operator const T&() const { return *static_cast<const T*>(reference_->read()); }
    explicit operator T&() const { return *static_cast<T*>(reference_->edit()); }

    static py::handle cast(T&& value, py::return_value_policy, py::handle) {
        return share(std::make_shared<T>(std::move(value))).release();
    }
    static py::handle cast(T& value, py::return_value_policy, py::handle parent) {
        return lend_under(parent, value);
    }
    static py::handle cast(const T& value, py::return_value_policy, py::handle parent) {
        return lend_under(parent, value);
    }
    template <class Pointee>
    static py::handle cast(Pointee* value, py::return_value_policy, py::handle parent) {
        return value != nullptr ? lend_under(parent, *value) : py::none().release();
    }

private:
    template <class Lent>
    static py::handle lend_under(py::handle parent, Lent& value) {
        if (const Reference* terms = reference_in(parent)) {
            return refer_to(value, terms->lease, terms->owner).release();
        }
        if constexpr (std::is_copy_constructible_v<T>) {
            return share(std::make_shared<T>(value)).release();
        } else {
            throw Error("a reference can be returned only from a method of what it belongs to");
        }
    }

    const Reference* reference_ = nullptr;
    Pin pin_;
};

/// Adds members to any Python class.
class Members {
public:
    explicit Members(py::handle python_class) : class_(python_class) {}

    /// Gives the class its docstring, and its place in a module.
    Members& publish(py::module_& module, const char* doc);

    /// A method, as for `py::class_::def`. Its first argument is the object.
    template <class Function, class... Extra>
    Members& def(const char* name, Function&& function, const Extra&... extra) {
        class_.attr(name) =
            py::cpp_function(std::forward<Function>(function), py::name(name),
                             py::is_method(class_), py::sibling(member(name)), extra...);
        return *this;
    }
    template <class Function, class... Extra>
    Members& def_static(const char* name, Function&& function, const Extra&... extra) {
        return add_static(
            name, py::cpp_function(std::forward<Function>(function), py::name(name), extra...));
    }
    /// Lets Python call the class. `make` returns the object by value, or from `share`.
    template <class Make, class... Extra>
    Members& init(Make&& make, const Extra&... extra) {
        const char* name = reinterpret_cast<PyTypeObject*>(class_.ptr())->tp_name;
        return add_static("_make",
                          py::cpp_function(std::forward<Make>(make), py::name(name), extra...));
    }
    template <class Get>
    Members& property(const char* name, Get&& get, const char* doc) {
        return add_property(name, py::cpp_function(std::forward<Get>(get)), py::none(), doc);
    }
    template <class Get, class Set>
    Members& property(const char* name, Get&& get, Set&& set, const char* doc) {
        return add_property(name, py::cpp_function(std::forward<Get>(get)),
                            py::cpp_function(std::forward<Set>(set), py::name(name)), doc);
    }

private:
    [[nodiscard]] py::object member(const char* name) const;
    Members& add_static(const char* name, py::handle function);
    Members& add_property(const char* name, py::handle get, py::handle set, const char* doc);

    py::handle class_;
};

/// The Python class of a type that `SW_PYTHON_CLASS` names.
template <class T>
struct Class : Members {
    /// To add to it, from any file.
    Class() : Members(class_of<T>()) {}
    /// To define it, once.
    Class(py::module_& module, const char* doc) : Class() { publish(module, doc); }
};

}  // namespace sw::python

/// Has a type cross as a Python object that owns it or borrows it.
#define SW_PYTHON_CLASS(Type, python_name)                                        \
    template <>                                                                   \
    struct pybind11::detail::type_caster<Type> : sw::python::HandleCaster<Type> { \
        static constexpr auto name = const_name(python_name);                     \
    }
