import { libraryBuild } from '../../scripts/library-build';

export default libraryBuild({
  index: 'src/index.ts',
  lab: 'src/lab/index.ts',
  review: 'src/review/index.ts',
});
