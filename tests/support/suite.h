#pragma once

#include "core/base/refusal.h"

#include <QTest>

#include <functional>
#include <map>

namespace periplus::test {

using SuiteMaker = std::unique_ptr<QObject> (*)();

inline std::map<std::string, SuiteMaker>& suites() {
    static std::map<std::string, SuiteMaker> all;
    return all;
}

/// Enters a suite under the name of its file.
template <class Suite>
bool enrol(std::string_view file) {
    file.remove_prefix(file.find_last_of("/\\") + 1);
    suites()[std::string(file.substr(0, file.find('.')))] = []() -> std::unique_ptr<QObject> {
        return std::make_unique<Suite>();
    };
    return true;
}

/// The message of the refusal that the work ends in.
inline QString refusalOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "(not refused)";
}

} // namespace periplus::test

#define PERIPLUS_SUITE(Suite) const bool enrolled##Suite = periplus::test::enrol<Suite>(__FILE__);

#define VERIFY_HAS(text, part)                                                                     \
    do {                                                                                           \
        const QString& searchedText = text;                                                        \
        QVERIFY2(searchedText.contains(part), qPrintable(searchedText.left(2000)));                \
    } while (false)

#define VERIFY_REFUSED(work, part) VERIFY_HAS(periplus::test::refusalOf([&] { work; }), part)
