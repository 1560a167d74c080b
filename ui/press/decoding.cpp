#include "ui/press/decoding.h"

#include <QStringDecoder>

namespace periplus::ui {

Document decoded(const Document& file, const std::string& encoding) {
    const QByteArrayView bytes(file.text);
    constexpr auto whole = QStringConverter::Flag::Stateless;
    QStringDecoder decoder =
        encoding.empty()
            ? QStringDecoder(
                  QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8), whole)
            : QStringDecoder(encoding.c_str(), whole);
    if (!decoder.isValid())
        refuse(R"(There is no encoding called "{}". Try windows-1252, for one.)", encoding);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        refuse("{} is not {} text. Name its encoding, such as windows-1252, or save it again as "
               "UTF-8.",
               file.name, encoding.empty() ? "UTF-8 or marked UTF-16" : encoding);
    return {file.name, text.normalized(QString::NormalizationForm_C).toStdString()};
}

} // namespace periplus::ui
