// Users' files, read as the arguments say. A refusal names the option that would settle it.
#pragma once

#include "support/session.hpp"

namespace cli {

/// Whatever boards a file holds. With n = 0 it tells the size. `flags` are NQ_READ_* bits.
Boards read_boards(Session& session, const std::string& path, uint32_t n, uint32_t flags = 0);

/// The same for a file's text, with the size that the command line gives. Throws the library's TextError.
Boards boards_of_text(Session& session, const std::string& path, std::string_view text);

/// Boards that are meant as solutions of that puzzle. Without one, the file tells the size.
Boards read_answers(Session& session, const std::string& path, const std::optional<Problem>& puzzle);

/// The one board of a file that follows --board, or with NQ_READ_REGIONS, --regions.
Boards read_puzzle(Session& session, const std::string& path, uint32_t n, uint32_t flags = 0);

nqueens::Weights read_weights(Session& session, const std::string& path);

/// How to read the records in a file. N and the board options give what a record lacks.
class RecordFile {
 public:
  RecordFile(Session& session, const std::string& path, std::optional<Problem> defaults);

  /// Points into this object.
  nqueens::Records records() const;

 private:
  const Session& session_;
  std::string name_;
  std::optional<Problem> defaults_;
};

/// The library's message, and the option that would settle the matter if this command has one.
std::string with_advice(const Session& session, const nqueens::TextError& error);

}  // namespace cli
