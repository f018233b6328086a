// Lists the solutions through a callback, or with "count" as a third argument, counts them.
//
//   java -cp /usr/share/java/jna.jar ListQueens.java 6 bitmask
import com.sun.jna.Callback;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Pointer;
import com.sun.jna.Structure;
import com.sun.jna.ptr.PointerByReference;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.stream.Collectors;

public class ListQueens {
  // The struct begins with its size, so a binding may stop after the last field that it needs.
  @Structure.FieldOrder({"size", "threads", "solver"})
  public static class Options extends Structure {
    public int size, threads;
    public String solver;
  }

  public interface SolutionFn extends Callback {
    int invoke(Pointer user, Pointer columns, int n);
  }

  public interface NQueens extends Library {
    int nq_context_new(PointerByReference context, byte[] error);
    void nq_context_free(Pointer context);
    int nq_problem_new(Pointer context, int n, PointerByReference problem, byte[] error);
    void nq_problem_free(Pointer problem);
    int nq_each(Pointer problem, Options options, SolutionFn visit, Pointer user, byte[] error);
    int nq_count(Pointer problem, Options options, long[] total, byte[] error);
  }

  static int print(Pointer user, Pointer columns, int n) {
    var words = Arrays.stream(columns.getIntArray(0, n)).mapToObj(String::valueOf);
    System.out.println(words.collect(Collectors.joining(" ")));
    return 0; // nonzero stops the search
  }

  // An nq_u128 is two unsigned 64-bit words, the low one first.
  static int printCount(NQueens library, Pointer problem, Options options, byte[] error) {
    var total = new long[2];
    int status = library.nq_count(problem, options, total, error);
    if (status == 0) System.out.println(unsigned(total[1]).shiftLeft(64).add(unsigned(total[0])));
    return status;
  }

  static BigInteger unsigned(long word) {
    return new BigInteger(Long.toUnsignedString(word));
  }

  public static void main(String[] args) {
    int n = args.length > 0 ? Integer.parseInt(args[0]) : 6;
    var options = new Options();
    options.size = options.size();
    options.solver = args.length > 1 ? args[1] : "auto";

    var library = Native.load("nqueens", NQueens.class);
    var context = new PointerByReference();
    var problem = new PointerByReference();
    var error = new byte[512];
    int status = library.nq_context_new(context, error);
    if (status == 0) status = library.nq_problem_new(context.getValue(), n, problem, error);
    if (status == 0 && args.length > 2 && args[2].equals("count")) {
      status = printCount(library, problem.getValue(), options, error);
    } else if (status == 0) {
      status = library.nq_each(problem.getValue(), options, ListQueens::print, null, error);
    }
    if (status < 0) System.err.println(Native.toString(error, "UTF-8"));
    library.nq_problem_free(problem.getValue());
    library.nq_context_free(context.getValue());
    System.exit(status == 0 ? 0 : 1);
  }
}
