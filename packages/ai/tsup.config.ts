import { libraryBuild } from '../../scripts/build/library-build';

export default libraryBuild({
  index: 'src/index.ts',
  lab: 'src/lab/index.ts',
  review: 'src/review/index.ts',
});
