// Applies an operator, and assembles its diagonal, on each back end named.
#include "functions.h"
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

// The element count is prime, so the last block of every kernel is part empty.
enum {
  ELEMENTS = 13,
  NODES = 3,
  POINTS = 4,
  SIZE = 101,
  RESULTS = 2 * SIZE + 1
};

static void compute(const char *resource, CeedInt dimensions,
                    CeedScalar *results) {
  const CeedInt each = (CeedInt)pow(NODES, dimensions);
  CeedInt *offsets = malloc(ELEMENTS * each * sizeof *offsets);
  for (CeedInt i = 0; i < ELEMENTS * each; i++)
    offsets[i] = i * 7 % SIZE;
  CeedScalar values[SIZE];
  for (CeedInt i = 0; i < SIZE; i++)
    values[i] = sin(i);

  Ceed ceed;
  CeedElemRestriction restriction;
  CeedBasis basis;
  CeedQFunction function;
  CeedQFunctionContext context;
  CeedOperator operation;
  CeedVector in, out[2];
  CeedInit(resource, &ceed);
  CeedElemRestrictionCreate(ceed, ELEMENTS, each, 1, 1, SIZE, CEED_MEM_HOST,
                            CEED_COPY_VALUES, offsets, &restriction);
  CeedBasisCreateTensorH1Lagrange(ceed, dimensions, 1, NODES, POINTS,
                                  CEED_GAUSS, &basis);
  CeedQFunctionCreateInterior(ceed, 1, screened, screened_loc, &function);
  CeedQFunctionContextCreate(ceed, &context);
  CeedQFunctionContextSetData(context, CEED_MEM_HOST, CEED_COPY_VALUES,
                              sizeof dimensions, &dimensions);
  CeedQFunctionSetContext(function, context);
  CeedQFunctionAddInput(function, "weight", 1, CEED_EVAL_WEIGHT);
  CeedQFunctionAddInput(function, "u", 1, CEED_EVAL_INTERP);
  CeedQFunctionAddInput(function, "du", dimensions, CEED_EVAL_GRAD);
  CeedQFunctionAddOutput(function, "v", 1, CEED_EVAL_INTERP);
  CeedQFunctionAddOutput(function, "dv", dimensions, CEED_EVAL_GRAD);
  CeedOperatorCreate(ceed, function, NULL, NULL, &operation);
  CeedOperatorSetField(operation, "weight", CEED_ELEMRESTRICTION_NONE, basis,
                       CEED_VECTOR_NONE);
  const char *const fields[] = {"u", "du", "v", "dv"};
  for (int i = 0; i < 4; i++)
    CeedOperatorSetField(operation, fields[i], restriction, basis,
                         CEED_VECTOR_ACTIVE);

  CeedVectorCreate(ceed, SIZE, &in);
  CeedVectorSetArray(in, CEED_MEM_HOST, CEED_COPY_VALUES, values);
  for (int i = 0; i < 2; i++)
    CeedVectorCreate(ceed, SIZE, &out[i]);
  CeedOperatorApply(operation, in, out[0], CEED_REQUEST_IMMEDIATE);
  CeedOperatorLinearAssembleDiagonal(operation, out[1], CEED_REQUEST_IMMEDIATE);
  CeedVectorNorm(out[0], CEED_NORM_2, &results[2 * SIZE]);
  for (int i = 0; i < 2; i++) {
    const CeedScalar *array;
    CeedVectorGetArrayRead(out[i], CEED_MEM_HOST, &array);
    for (CeedInt j = 0; j < SIZE; j++)
      results[i * SIZE + j] = array[j];
    CeedVectorRestoreArrayRead(out[i], &array);
    CeedVectorDestroy(&out[i]);
  }
  CeedVectorDestroy(&in);
  CeedOperatorDestroy(&operation);
  CeedQFunctionContextDestroy(&context);
  CeedQFunctionDestroy(&function);
  CeedBasisDestroy(&basis);
  CeedElemRestrictionDestroy(&restriction);
  CeedDestroy(&ceed);
  free(offsets);
}

int main(int count, char **resources) {
  for (CeedInt dimensions = 2; dimensions <= 3; dimensions++) {
    CeedScalar want[RESULTS], got[RESULTS];
    compute("/cpu/self/ref/serial", dimensions, want);
    for (int resource = 1; resource < count; resource++) {
      compute(resources[resource], dimensions, got);
      for (int i = 0; i < RESULTS; i++) {
        if (want[2 * SIZE] > 1 && fabs(got[i] - want[i]) < 1e-11)
          continue;
        printf("%s in %d dimensions: result %d is %.17g, not %.17g\n",
               resources[resource], dimensions, i, got[i], want[i]);
        return 1;
      }
    }
  }
  puts("ok");
}
